* name: Sower
* about: Takes the energy back from each child, and divides again at once.
* A child is born right behind its parent.
* It gives its energy back, so the parent
* divides again: a new robot every two ticks.
      T50.sow

* The child rests until it can divide too.
grow: P.bite P.bite P.bite P.bite
      P.bite P.bite P.bite P.bite
look: N>0.face
      E<98.grow  * too weak to divide
      M>3.grow   * no room
turn: R.look

* Step, and wait a tick for the child's energy.
sow:  F.look P F.look P F.look P F.look P
      F.look G.sow

face: I.bite R I.bite R I.bite R I.bite
      G.look

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite

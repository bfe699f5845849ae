* name: Sower
* about: Takes the energy back from each child, and divides again at once.
* A newborn stands right behind its parent.
* It hands its energy back, so the parent
* divides again: a new robot every two ticks.
      T50.sow

* The seedling grows until it can sow too.
grow: P.bite P.bite P.bite P.bite
      P.bite P.bite P.bite P.bite
look: N>0.face
      E<98.grow  * too weak to divide
      M>3.grow   * no room
turn: R.look

* Step, and wait a tick for the energy.
sow:  F.look P F.look P F.look P F.look P
      F.look G.sow

face: I.bite R I.bite R I.bite R I.bite
      G.look

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite

* name: Acorn
* about: A child gives its energy back, and rests where it was born.
* The parent is right ahead. With this
* energy it divides again at once.
      T50.sow

* Rest until there is enough to divide.
grow: P.bite P.bite P.bite P.bite P.bite
      E<98.grow
bump: I.bite R.bump

* Step, and wait a tick for the child's energy.
sow:  F.bump P.bite F.bump P.bite G.sow

bite: A.sow A.sow A.sow A.sow A.sow G.bite

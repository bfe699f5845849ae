* name: Acorn
* about: A newborn gives its energy back, and grows where it was born.
* The parent is right ahead. With this
* energy it divides again at once.
      T50.sow

* Grow until there is enough to divide.
grow: P.bite P.bite P.bite P.bite P.bite
      E<98.grow
bump: I.bite R.bump

* Step, and wait a tick for the energy.
sow:  F.bump P.bite F.bump P.bite G.sow

bite: A.sow A.sow A.sow A.sow A.sow G.bite

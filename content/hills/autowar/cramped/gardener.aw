* name: Gardener
* about: Takes up the field with seedlings that guard their cells.
* There are only 100 cells: take them first.
* A newborn hands its energy back,
* so its parent divides again.
      T50.sow

* A seedling is weak, so it often looks round.
grow: P.bite P.bite P.bite
      N>0.face E<98.grow
bump: N>0.face R.bump

* Step, and wait a tick for the energy.
sow:  F.bump P.bite F.bump P.bite G.sow

face: I.bite R I.bite R I.bite R I.bite G.sow

bite: A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow G.bite

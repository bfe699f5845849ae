* name: Gardener
* about: Fills the field with children that guard their cells.
* There are only 100 cells: take them first.
* A child gives its energy back,
* so its parent divides again.
      T50.sow

* A child is weak, so it often checks for enemies.
grow: P.bite P.bite P.bite
      N>0.face E<98.grow
bump: N>0.face R.bump

* Step, and wait a tick for the child's energy.
sow:  F.bump P.bite F.bump P.bite G.sow

face: I.bite R I.bite R I.bite R I.bite G.sow

bite: A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow G.bite

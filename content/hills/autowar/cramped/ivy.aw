* name: Ivy
* about: Sows in tight coils, and every new shoot creeps off at once.
* A newborn hands its energy back,
* turns right, and sets off.
      T50.sow
bump: I.bite R.bump

* A straight row would soon run into its own
* tail here. So turn left after four steps.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      L.bump G.sow

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite

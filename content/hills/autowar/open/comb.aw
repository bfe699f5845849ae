* name: Comb
* about: Sows a row, and every seedling sows a row across it.
* A newborn hands its energy back,
* so its parent divides again.
      T50.sow

* It does not wait to grow up: after a short
* rest it leaves, like a tooth of a comb.
      P.bite P.bite P.bite P.bite
      R.bump

* Step, and wait a tick for a child's energy.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite G.sow

bump: I.bite W.bump G.sow

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite

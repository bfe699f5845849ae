* name: Comb
* about: Leaves a row of children, and each of them starts a new row across it.
* A child gives its energy back,
* so its parent divides again.
      T50.sow

* The child rests only a little. Then it
* turns, and starts a row of its own.
      P.bite P.bite P.bite P.bite
      R.bump

* Step, and wait a tick for the child's energy.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite G.sow

bump: I.bite W.bump G.sow

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite

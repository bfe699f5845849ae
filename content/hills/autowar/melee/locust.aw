* name: Locust
* about: This hill's champion: the Swarm, which the trainer has taught to turn and to bite for longer.
* A newborn hands nearly all its energy
* back, turns right, and sets off.
      T48.sow
bump: I.bite R.bump

* Step, and wait a tick for a child's energy.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
* After nine steps, turn to a fresh lane.
      F.bump G.bump

* A jump costs a blow, so the run is long.
bite: A.sow A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow G.bite

* name: Swarm
* about: No robot waits to grow: even the weakest sets off at once.
* A poor robot earns as much as a rich one,
* so many poor ones are better. A newborn
* hands nearly all back, turns and goes.
      T48.sow
bump: I.bite R.bump

* Step, and wait a tick for a child's energy.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite G.sow

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite

* name: Swarm
* about: Its children do not wait to gain energy: even the weakest starts walking at once.
* A weak robot gains as much as a strong one,
* so it is better to have many weak ones. A child
* gives nearly all back, turns and walks off.
      T48.sow
bump: I.bite R.bump

* Step, and wait a tick for the child's energy.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite G.sow

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite

* name: Locust
* about: This hill's champion. It is the Swarm, improved by the trainer to turn and to bite for longer.
* A child gives nearly all its energy
* back, turns right, and walks off.
      T48.sow
bump: I.bite R.bump

* Step, and wait a tick for the child's energy.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
* After nine steps, turn and start a new row.
      F.bump G.bump

* Many bites in a row, as a jump wastes a tick.
bite: A.sow A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow G.bite

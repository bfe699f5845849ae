* name: Ant
* about: This hill's champion. It is the Gnat, improved by the trainer to use all 20 commands.
* A child gives nearly all its energy
* back, turns right, and walks off.
      T48.wait
bump: I.bite R.bump

* Step, and wait a tick for the child's energy.
sow:  F.bump
wait: P.bite F.bump
      P.bite F.bite
      P.bite F.bump G.sow

* The last F is usually blocked, and jumps
* like GOTO. If the enemy has gone, it steps.
bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow F.bite

* name: Ant
* about: This hill's champion: the Gnat, after the trainer has put all 20 commands to work.
* A newborn hands nearly all its energy
* back, turns right, and sets off.
      T48.wait
bump: I.bite R.bump

* Step, and wait a tick for a child's energy.
sow:  F.bump
wait: P.bite F.bump
      P.bite F.bite
      P.bite F.bump G.sow

* The last F jumps back like GOTO. But if the
* enemy has just gone, it takes that cell.
bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow F.bite

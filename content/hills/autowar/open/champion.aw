* name: Champion
* about: The strongest bot that we could make in 100 commands.
* Like the Sower, but its children pass energy
* forward while the field is still empty.
* The numbers and turns were chosen by a
* computer, which tried many versions.

* A child gives its energy back, so its parent
* divides at every step. The first robot has
* no ally ahead, so it jumps and starts walking.
      T48.sow
* X is inherited. If it is above 1, leave now.
      N>0.face X>1.off

* Rest a little, then pass the energy forward.
* A robot that collects enough starts a new row.
      P.bite P.bite P.bite P.bite
      P.bite P.bite P.bite
      N>0.face X+1 E>91.off
      T99.sow
off:  L.bump

* Step, and wait a tick for the child's energy.
* The first robot divides before it has to jump.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
* Far along the row, bite without checking.
      F.bite P.bite F.bite P.bite
      F.bite P.bite F.bite P.bite
      F.bite P.bite F.bite P.bite
      F.bite N>0.face G.sow

* It is crowded: new children will not wait.
bump: N>0.face X=9
turn: L.bump G.sow

face: I.bite L I.bite L I.bite L I.bite G.sow

* Many bites in a row, as a jump wastes a tick.
* After a miss, the way ahead may be free.
bite: A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
* Nobody is winning this fight, so leave it.
      E>100.turn G.bite

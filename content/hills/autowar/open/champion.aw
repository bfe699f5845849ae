* name: Champion
* about: The strongest bot that we could make in 100 commands.
* A sower that pools its energy while the
* field is empty, and swarms once it is not.
* Its numbers and turns come from a search
* against co-evolving rivals.

* A newborn hands its energy back, so its
* parent divides at every step. The founder
* has nobody to give to, and sets off.
      T48.sow
* X is inherited. Above 1, the opening is over.
      N>0.face X>1.off

* Grow a little, then pass it all along the
* row. Who collects enough starts a new row.
      P.bite P.bite P.bite P.bite
      P.bite P.bite P.bite
      N>0.face X+1 E>91.off
      T99.sow
off:  L.bump

* Step, and wait a tick for a child's energy.
* The founder first divides without a jump.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
* This far out, strike without looking.
      F.bite P.bite F.bite P.bite
      F.bite P.bite F.bite P.bite
      F.bite P.bite F.bite P.bite
      F.bite N>0.face G.sow

* It is getting crowded: no more pooling.
bump: N>0.face X=9
turn: L.bump G.sow

face: I.bite L I.bite L I.bite L I.bite G.sow

* A jump costs a blow, so the run is long.
* A miss means that the way ahead may be free.
bite: A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow A.sow
* A stand-off: take the energy elsewhere.
      E>100.turn G.bite

* name: Bramble
* about: This hill's champion: the Ivy, which the trainer has taught to sow from edge to edge.
* A newborn hands its energy back,
* turns left, and sets off.
      T53.bump
bump: I.bite L.bump

* A long row with no jump: right round the field.
* Between steps, wait for a child's energy.
sow:  F.look P.bite F.look P.bite
      F.look P.bite F.look P.bite
* Once on the way, rest longer and count enemies.
      P.bite F.look N>1.bite
      F.look P.bite F.look P.bite
      F.look P.bite F.look P.bite
      F.look P.bite F.look P.bite
      F.look G.sow

* A few blows, then see if the enemy is still there.
bite: A.sow A.sow A.sow A.sow
look: G.bump

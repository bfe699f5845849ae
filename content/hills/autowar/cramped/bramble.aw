* name: Bramble
* about: This hill's champion. It is the Ivy, improved by the trainer to leave rows of children from edge to edge.
* A child gives its energy back,
* turns left, and walks off.
      T53.bump
bump: I.bite L.bump

* Walk right across the field with no jump.
* Between steps, wait for the child's energy.
sow:  F.look P.bite F.look P.bite
      F.look P.bite F.look P.bite
* Once on the way, rest longer and count enemies.
      P.bite F.look N>1.bite
      F.look P.bite F.look P.bite
      F.look P.bite F.look P.bite
      F.look P.bite F.look P.bite
      F.look G.sow

* Bite a few times, then check for the enemy again.
bite: A.sow A.sow A.sow A.sow
look: G.bump

* name: Sentry
* about: Rests in a crowd, and turns to face its enemies.
* Walks while there is room. In a crowd it
* rests instead of pushing, and turns to
* face any enemy that comes next to it.
run:  F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      G.run

bump: I.bite N>0.face
      M>3.rest  * allies on all sides
turn: R.bump G.run

* Resting earns as much as walking.
rest: P.bite P.bite P.bite G.bump

face: R I.bite R I.bite R I.bite G.turn

bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite

* name: Settler
* about: Stops and rests wherever it has many allies around it.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump G.run

* Allies on three sides: a safe place.
bump: I.bite M>2.stay
turn: R.bump G.run

* Save up here while the rivals fight.
stay: P.bite P.bite P.bite P.bite
      E<99.stay G.turn

bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite

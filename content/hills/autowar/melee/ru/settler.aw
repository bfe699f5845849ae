* name: Поселенец
* about: Оседает там, где вокруг много своих.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump G.run

* Свои с трёх сторон: тут безопасно.
bump: I.bite M>2.stay
turn: R.bump G.run

* Копим силы, пока соперники дерутся.
stay: P.bite P.bite P.bite P.bite
      E<99.stay G.turn

bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite

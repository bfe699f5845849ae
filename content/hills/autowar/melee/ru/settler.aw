* name: Поселенец
* about: Останавливается и отдыхает там, где вокруг много союзников.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump G.run

* Союзники с трёх сторон: тут безопасно.
bump: I.bite M>2.stay
turn: R.bump G.run

* Копим силы, пока соперники дерутся.
stay: P.bite P.bite P.bite P.bite
      E<99.stay G.turn

bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite

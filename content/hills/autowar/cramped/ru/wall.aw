* name: Стена
* about: Стоит плечом к плечу со своими и копит силы.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump G.run

* Свои с трёх сторон: мы часть стены.
bump: N>0.face M>2.hold
turn: R.bump G.run

* Толкаться — терять энергию, стоять — копить.
* Уйдём, только когда пора будет делиться.
hold: P.bite P.bite P.bite
      N>0.face E<99.hold G.turn

face: I.bite R I.bite R I.bite R I.bite G.run

bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite

* name: Стена
* about: Стоит вплотную к союзникам и копит энергию.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump G.run

* Союзники с трёх сторон: остаёмся здесь.
bump: N>0.face M>2.hold
turn: R.bump G.run

* Неудачный шаг отнимает энергию, а отдых даёт.
* Уйдём, только когда пора будет делиться.
hold: P.bite P.bite P.bite
      N>0.face E<99.hold G.turn

face: I.bite R I.bite R I.bite R I.bite G.run

bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite

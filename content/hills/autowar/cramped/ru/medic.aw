* name: Санитар
* about: Отдаёт энергию каждому союзнику, на которого наткнётся.
run:  F.bump F.bump F.bump
      F.bump F.bump F.bump
      R.bump G.run

* В тесноте союзник на пути часто дерётся.
* Отдадим ему энергию, если её хватает.
bump: I.bite
      E<60.turn
      T20
turn: R.bump G.run

bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite

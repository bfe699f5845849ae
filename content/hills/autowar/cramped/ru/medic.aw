* name: Санитар
* about: Делится энергией с каждым своим, в кого упрётся.
run:  F.bump F.bump F.bump
      F.bump F.bump F.bump
      R.bump G.run

* В тесноте свой на пути часто занят
* дракой. Поможем, если есть чем.
bump: I.bite
      E<60.turn
      T20
turn: R.bump G.run

bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite

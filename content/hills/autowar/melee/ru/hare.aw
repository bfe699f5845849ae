* name: Заяц
* about: Бегает далеко и не лезет в драку, когда слаб.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump G.run

bump: I.dare
turn: R.bump G.run

* Три укуса могут нас убить. Лучше убежать:
* места хватит, чтобы накопить энергию.
dare: E<15.turn
bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite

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

* Три удара — и нам конец. Лучше
* убежать: места хватит, чтобы окрепнуть.
dare: E<15.turn
bite: A.run A.run A.run A.run A.run
      A.run A.run A.run A.run A.run G.bite

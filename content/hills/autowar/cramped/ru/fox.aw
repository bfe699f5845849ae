* name: Лиса
* about: Бросает равную драку и заходит сбоку.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      W.bump G.run

bump: I.bite R.bump G.run

* Ударим два раза. Есть прибыль?
bite: X=E A.run A.run
      X+1 E>X.bite

* Нет: обойдём. Удар сбоку
* отнимает 10, а в лоб — только 5.
      R.bump F.bump
      L.bump F.bump
      L.bump G.run

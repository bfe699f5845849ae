* name: Лиса
* about: Если в драке никто не побеждает, обходит врага и кусает сбоку.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      W.bump G.run

bump: I.bite R.bump G.run

* Укусим два раза. Энергии прибавилось?
bite: X=E A.run A.run
      X+1 E>X.bite

* Нет: обойдём. Укус сбоку
* отнимает 10, а в лоб — только 5.
      R.bump F.bump
      L.bump F.bump
      L.bump G.run

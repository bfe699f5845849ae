* name: Дротик
* about: Половина его команд — шаги, один за другим.
* Каждая GOTO отнимает такт. Чем их
* меньше, тем быстрее растёт армия.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump G.run

bump: I.bite W.bump G.run

* На драку команд остаётся мало.
bite: A.run A.run A.run G.bite

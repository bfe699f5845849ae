* name: Бульдог
* about: Половина его команд — укусы, один за другим.
walk: F.bump F.bump F.bump F.bump
      G.walk

bump: I.bite W.bump G.walk

* Каждая GOTO отнимает такт. Лоб в лоб
* побеждает тот, у кого меньше переходов.
bite: A.walk A.walk A.walk A.walk
      A.walk A.walk A.walk A.walk
      A.walk A.walk G.bite

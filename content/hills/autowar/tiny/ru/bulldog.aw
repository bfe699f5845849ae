* name: Бульдог
* about: Тратит половину команд на один долгий укус.
walk: F.bump F.bump F.bump F.bump
      G.walk

bump: I.bite W.bump G.walk

* Каждый GOTO стоит удара. Лоб в лоб
* побеждает тот, кто реже прыгает.
bite: A.walk A.walk A.walk A.walk
      A.walk A.walk A.walk A.walk
      A.walk A.walk G.bite

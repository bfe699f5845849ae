* name: Дуэлянт
* about: Дерётся, только пока побеждает.
walk: F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      G.walk

bump: I.duel
      W.bump G.walk

* Запомним энергию, укусим три
* раза и сравним.
duel: X=E
      A.walk A.walk A.walk
      E>X.duel
* Не побеждаем: уходим в сторону.
      R

* name: Улитка
* about: Идёт по расширяющейся спирали, поэтому армия держится вместе.
* Каждая сторона на два шага длиннее прошлой.
* Потомки начинают свои спирали, и армия
* держится вместе, подальше от ранних драк.
coil: F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump R.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump R.bump
      G.coil

* После любой встречи начинаем новую спираль.
bump: I.bite R.bump G.coil

bite: A.coil A.coil A.coil A.coil A.coil
      A.coil A.coil A.coil A.coil A.coil G.bite

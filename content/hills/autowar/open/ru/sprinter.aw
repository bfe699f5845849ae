* name: Спринтер
* about: Развёрнутые циклы ускоряют рост армии.
* Кусака с развёрнутыми циклами. Переход перед
* шагом стоит целого такта, поэтому переходов
* мало, и армия растёт быстрее.
run:  F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      F.bump F.bump F.bump F.bump
      R.bump  * новая дорожка: расходимся
      G.run

bump: I.bite
      R.bump G.run

bite: A.run A.run A.run A.run
      A.run A.run A.run A.run G.bite

* name: Разбойник
* about: Его первый робот пытается подстеречь и укусить первого робота врага.
* Потомки наследуют X, поэтому в засаду
* идёт только первый робот.
      X>0.run X=1

* Враг начинает в 5 строках и 5 столбцах от нас.
* Через 4 шага мы окажемся у ряда, по которому
* он может пойти. Если повезёт, он как раз тут.
      F.bump F.bump F.bump F.bump A

run:  F.bump F.bump F.bump
      F.bump F.bump F.bump
      R.bump G.run

bump: I.bite R.bump G.run

bite: A.run A.run A.run A.run
      A.run A.run A.run A.run
      A.run A.run A.run A.run G.bite

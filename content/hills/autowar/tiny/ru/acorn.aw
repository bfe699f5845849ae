* name: Жёлудь
* about: Потомок возвращает энергию и отдыхает там, где родился.
* Родитель стоит прямо впереди. С этой
* энергией он сразу разделится снова.
      T50.sow

* Отдыхаем, пока не хватит на деление.
grow: P.bite P.bite P.bite P.bite P.bite
      E<98.grow
bump: I.bite R.bump

* Шагаем и один такт ждём энергию потомка.
sow:  F.bump P.bite F.bump P.bite G.sow

bite: A.sow A.sow A.sow A.sow A.sow G.bite

* name: Плющ
* about: Поворачивает через каждые четыре шага и оставляет потомков, которые сразу уходят.
* Потомок возвращает энергию,
* сворачивает направо и уходит.
      T50.sow
bump: I.bite R.bump

* На маленьком поле прямой ряд скоро упрётся
* в своё начало. Через четыре шага — налево.
sow:  F.bump P.bite F.bump P.bite
      F.bump P.bite F.bump P.bite
      L.bump G.sow

bite: A.sow A.sow A.sow A.sow
      A.sow A.sow A.sow A.sow G.bite

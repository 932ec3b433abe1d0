command-story = Свои сценки сервера для Конфетной битвы
command-story-add = Добавить сценку
    .text = Например: {"{1}"} продаёт лужу, {"{2}"} берёт две. Участники — от {"{1}"} до {"{4}"}
    .effect = Находит или теряет {"{1}"}. Крадёт {"{1}"} у {"{2}"}. Выбывает наибольший номер
command-story-list = Показать сценки сервера
command-story-remove = Удалить сценку
    .scene = Её номер или несколько слов из неё
command-story-clear = Удалить все сценки сервера
command-story-import = Добавить сценки из файла
    .file = Выгрузка из Ludus или файл событий симулятора «Голодных игр»; до 1 МБ
command-story-export = Получить сценки сервера файлом
command-story-builtin = Включить или выключить встроенные сценки Ludus
    .on = Использовать ли их в битвах наряду со сценками сервера

story-effect = { $effect ->
    [find] находка
    [lose] потеря
    [steal] кража
    [out] выбывание
   *[nothing] ничего
}
story-title = 📖 Сценки сервера · { $count } из { $most }
story-none = Своих сценок у сервера нет. `/story add` добавит одну, а `/story import` — целый файл.
story-added = 📖 Сценка № { $number } добавлена
story-meaning = { $effect ->
    [find] Здесь { $first } получает конфеты.
    [lose] Здесь { $first } теряет конфеты.
    [steal] Здесь { $first } крадёт конфеты, а { $second } их теряет.
    [out] Здесь { $last } выбывает.
   *[nothing] Здесь все остаются при своих.
}
story-bad-scene = { $fault ->
    [too-long] Сценка слишком длинная. Уложись в { $longest ->
        [one] { $longest } символ
        [few] { $longest } символа
       *[other] { $longest } символов
    }.
    [too-many-entrants] Участников в сценке может быть не больше { $cast }. Обозначай их от `{"{1}"}` до `{"{4}"}`.
    [missing-entrant] В сценке не хватает участника. Обозначай их `{"{1}"}`, `{"{2}"}` и так далее, не пропуская номеров; для кражи нужны двое.
    [repeated] Такая сценка на сервере уже есть.
    [no-room] На сервере уже { $most ->
        [one] { $most } сценка
        [few] { $most } сценки
       *[other] { $most } сценок
    }, это предел. Освободи место через `/story remove`.
   *[unreadable] В сценке есть символ, который нельзя показать. Введи её без него.
}
story-not-found = { $count ->
    [0] Под { $typed } не подходит ни одна сценка. Их номера покажет `/story list`.
   *[other] Под { $typed } подходит { $count ->
        [one] { $count } сценка
        [few] { $count } сценки
       *[other] { $count } сценок
    }. Укажи номер нужной, его покажет `/story list`.
}
story-removed = 🗑️ В новых битвах этой сценки не будет:
story-clear-question = { $count ->
    [1] Удалить единственную сценку сервера? Сначала её можно сохранить через `/story export`.
   *[other] Удалить все сценки сервера ({ $count })? Сначала их можно сохранить через `/story export`.
}
story-cleared = 🗑️ { $count ->
    [one] Удалена
    [few] Удалены
   *[other] Удалено
} { $count ->
    [one] { $count } сценка
    [few] { $count } сценки
   *[other] { $count } сценок
}.
story-exported = { $count ->
    [1] 📖 Вот сценка этого сервера. Загрузить файл обратно: `/story import`.
   *[other] 📖 Вот сценки этого сервера ({ $count }), по одной в строке. Загрузить файл обратно: `/story import`.
}
story-builtin = { $on ->
    [yes] Встроенные сценки включены. Свои сценки сервера выпадают вдвое чаще.
   *[no] Встроенные сценки выключены. Они появятся, только если у сервера нет своей на такой случай.
}

## Importing

story-import-title = 📖 Прочитано сценок: { $count }
story-import-question = Пока ничего не изменилось. Нажми **Подтвердить**, чтобы добавить их к сценкам сервера.
story-left-out = **Пропущено: { $count }**
story-left-out-lines = - { $fault ->
    [too-long] Длиннее { $longest ->
        [one] { $longest } символа
        [few] { $longest } символов
       *[other] { $longest } символов
    }: { $count }
    [too-many-entrants] Участников больше { $cast }: { $count }
    [missing-entrant] Не хватает участника: { $count }
    [several-out] Выбывают сразу несколько: { $count }
    [endgame] Для финала, которого в битве нет: { $count }
    [encoding] Буквы сохранены не в UTF-8: { $count }
    [repeated] Уже есть: { $count }
    [no-room] Сверх лимита сервера ({ $most }): { $count }
   *[unreadable] Не удалось прочитать: { $count }
} ({ $count ->
    [1] строка { $lines }
   *[other] строки { $lines }
})
story-nothing-read =
    В этом файле нет сценок, которые можно добавить. Пришли текстовый файл в UTF-8 со строками вроде `find: {"{1}"} находит ириску.` или файл событий симулятора «Голодных игр».
    { $left_out }
story-import-gone = Этот файл уже добавлен или отменён, либо прождал больше суток. Что есть на сервере, покажет `/story list`.
story-imported = 📖 Со следующей битвы в игре ещё { $count ->
    [one] { $count } сценка
    [few] { $count } сценки
   *[other] { $count } сценок
}.{ $left_out ->
    [0] {""}
   *[other] {" "}Не поместилось из-за сценок, добавленных за это время: { $left_out }.
}

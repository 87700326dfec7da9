# Model-written translation of ../en/pack-faults.ftl.

## What is wrong with a pack, by each fault's code

fault-with-hint = { $fault } Você quis dizer “{ $name }”?
fault-file-too-large = O arquivo passa do limite de { $mebibytes } MiB.
fault-part-too-large = O total de “{ $name }” no pacote passa do limite de { $mebibytes } MiB.
fault-too-many-values = O pacote passa do limite de { $most } valores.
fault-too-many = Esta lista passa do limite de { $most } entradas.
fault-too-deep = Aqui há mais de { $most } níveis de colchetes ou chaves.
fault-not-text = O arquivo deve ser salvo como texto UTF-8.
fault-not-json = O JSON quebra aqui, na coluna { $column }. Veja se falta vírgula, aspas, colchete ou chave.
fault-comment = JSON não aceita comentários. Tire este.
fault-newer = O pacote tem o formato { $format }, de uma versão mais nova do jogo.
fault-repeated = Isto aparece duas vezes.
fault-unknown-field = Não existe um campo chamado “{ $name }”.
fault-missing = Falta isto: { $field }.
fault-wrong-kind =
    { $expected ->
        [flag] Isto deve ser true ou false, e não { $found }.
        [number] Isto deve ser um número, e não { $found }.
        [list] Isto deve ser uma lista, e não { $found }.
        [object] Isto deve ser um grupo de campos, e não { $found }.
       *[text] Isto deve ser um texto, e não { $found }.
    }
fault-not-whole = Isto deve ser um número inteiro de { $least } a { $most }, e não { $found }.
fault-out-of-range = Isto deve ficar entre { $least } e { $most }, e não em { $found }.
fault-too-long = Isto passa do limite de { $most } caracteres.
fault-no-text = Falta um texto em pelo menos um idioma.
fault-not-a-date = “{ $found }” não é uma data. Escreva uma como 2027-03-31.
fault-none-of = “{ $found }” não é uma destas opções: { $options }.
fault-no-type = Falta um tipo, entre estes: { $options }.
fault-empty-key = Isto não pode ficar vazio.
fault-not-a-key = “{ $key }” não serve de chave: use até { $most } caracteres, sem espaços.
fault-key-taken = { $kind }: “{ $key }” já está neste pacote, em { $first }.
fault-key-in-use = { $kind }: “{ $key }” já existe. Escolha outra chave.
fault-no-such-entry = { $kind }: não existe “{ $key }”.
fault-no-weight = Pelo menos um peso deve ser maior que 0.
fault-two-items = O item aparece duas vezes, como itemKey e como itemId. Deixe só um.
fault-breakable-stack = Um item que se desgasta não pode ser empilhado.
fault-ends-first = “{ $to }” vem antes de “{ $from }”.
fault-no-level-fits = O último nível é menor que o primeiro, então ninguém veria isto.
fault-level-taken = Já existe um nível { $level }.
fault-picture-name = O nome da imagem deve terminar em .png e ficar dentro da pasta do pacote.
fault-not-a-picture = Isto não é uma imagem PNG.
fault-picture-too-large = Uma imagem pode ter até { $mebibytes } MiB e { $side } pixels de lado.
fault-no-such-icon = Não existe a imagem “{ $icon }”, então aparece a padrão.
fault-unobtainable = Os jogadores ainda não têm como obter isto. Ponha à venda, nas recompensas de um nível ou numa receita.
fault-free = Isto é de graça, então qualquer um leva quanto quiser. Defina um preço ou um limite.
fault-unreadable = O jogo não consegue ler este pacote: { $cause }

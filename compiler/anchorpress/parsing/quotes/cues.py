"""The words around quotation marks that show what they hold. All are in lower case."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _phrases(text: str) -> frozenset[str]:
    return frozenset(" ".join(phrase.split()) for phrase in text.split(","))


BEFORE_A_TERM = _phrases(
    """so-called, so called, called, termed, dubbed, named, nicknamed, labelled, labeled, known as,
    referred to as, the term, the terms, a term, the word, the expression, the concept, concept of,
    notion of, the name, the label, the category, the categories, the keyword, the keywords,
    search term, search terms, the tag, hereinafter, hereafter, henceforth, aka, short for,
    stands for, the option, the button, the field, the column, the variable, the status,
    sogenannt, sogenannte, sogenannten, sogenannter, sogenanntes, sogenanntem, so genannte,
    so genannten, so genannter, so genanntes, so genanntem, sog, begriff, begriffe, begriffs,
    begriffen, begriff der, begriff des, das wort, dem wort, ausdruck, bezeichnung, stichwort,
    schlagwort, kategorie, namens, dem namen, bekannt als, im folgenden, nachfolgend,
    soi-disant, le terme, appelé, appelée, appelés, appelées, dite, dites, el término, llamado,
    llamada, llamados, llamadas, denominado, denominada, il termine, cosiddetto, cosiddetta,
    cosiddetti, cosiddette, o termo, chamado, chamada, zogenaamde, zogenoemde, de term, het
    begrip"""
)
AFTER_A_TERM = _words(
    "means denotes refers bedeutet genannt genannte genannten genannter genanntes"
)

BEFORE_A_TITLE = _phrases(
    """titled, entitled, subtitled, headed, headlined, captioned, title, the heading, the headline,
    titel, untertitel, überschrift, betitelt, betitelte, betitelten, intitulé, intitulée, titre,
    titulado, titulada, título, intitolato, intitolata, titolo, intitulado, intitulada, getiteld"""
)
# A kind of work, or a part of one. It names a title only if no other word stands between them.
WORKS = _words(
    """report reports study studies paper papers article articles essay book chapter chapters
    section sections subsection appendix annex part table figure page survey review guide guideline
    guidelines handbook manual memo document documents publication brochure leaflet thesis
    dissertation preprint post talk lecture presentation film documentary episode song poem novel
    series programme program project campaign initiative strategy plan policy standard dataset
    workshop conference exhibition journal column heading entry
    studie studien kapitel kapitels abschnitt abschnitts anhang anlage teil tabelle abbildung seite
    artikel aufsatz beitrag buch band gutachten umfrage leitfaden richtlinie handbuch broschüre
    dokument publikation veröffentlichung vortrag roman gedicht reihe programm projekt projekts
    kampagne strategie tagung ausstellung zeitschrift rubrik
    rapport étude chapitre livre ouvrage informe estudio capítulo sección artículo libro rapporto
    studio capitolo sezione articolo relatório estudo seção secção artigo livro hoofdstuk boek"""
)
WORK_ENDINGS = ("bericht", "berichts", "berichtes", "studie", "papier", "projekt", "programm")

SAYING = _words(
    """say says said saying state states stated stating write writes wrote written writing read
    reads note notes noted add adds added tell tells told ask asks asked answer answers answered
    reply replies replied respond responds responded argue argues argued claim claims claimed
    conclude concludes concluded warn warns warned declare declares declared explain explains
    explained admit admits admitted insist insists insisted remark remarks remarked comment comments
    commented observe observes observed reports reported find finds found describe describes
    described call calls called quote quotes quoted speak speaks spoke recommend recommends
    recommended stress stresses stressed emphasises emphasizes promise promises promised puts
    shouted cried testified according
    sagt sagte sagten sagen schreibt schrieb schrieben schreiben heißt heisst hieß lautet lautete
    erklärt erklärte erklärten betont betonte meint meinte antwortet antwortete fragt fragte warnt
    warnte nennt nannte spricht sprach sprechen bezeichnet bezeichnete beschreibt beschrieb
    berichtet berichtete urteilt urteilte fordert forderte rief zitiert laut zufolge wörtlich
    dit écrit déclare déclaré affirme selon dice dijo escribe escribió afirma afirmó según disse
    scrive scrisse afferma secondo diz escreve escreveu zegt zei schrijft schreef volgens"""
)
# Languages that put no spaces round them.
SAYING_BEFORE = ("说", "說", "称", "稱", "表示", "指出", "写道", "寫道")
SAYING_AFTER = ("と述べ", "と言", "と語", "と話", "と書", "と答", "라고")
TERM_BEFORE = ("所谓", "所谓的", "所謂", "所謂的", "称为", "稱為", "いわゆる", "이른바")
TERM_AFTER = ("と呼ば", "という用語", "という言葉", "一词", "一詞")

ARTICLES = _words(
    """the a an its their his her our this these those der die das den dem des ein eine einen einem
    einer eines le la les un une el los las il lo gli o os het een"""
)
JOINING = _words("and or nor und oder sowie bzw et ou y o e en of")
# What Title Case leaves in lower case.
MINOR = _words(
    """a an the and but or nor for so yet as at by in of off on per to up via vs v with from into
    onto over upon about after among between through under within without against across towards
    toward during beyond than versus de von van"""
)
GERMAN = _words("der die das und ist sind von mit den dem des ein eine im für nicht auf zu wird")
# A sentence has one, and a title seldom.
FINITE = _words(
    """is are was were has have had will would must shall should cannot did does ist sind war waren
    hat haben hatte wird werden wurde wurden muss müssen sei seien"""
)

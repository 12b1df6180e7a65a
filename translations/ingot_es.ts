<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>ingot</name>
    <message numerus="yes">
        <source>%Ln file(s): %1 to %2</source>
        <translation>
            <numerusform>%Ln archivo: %1 a %2</numerusform>
            <numerusform>%Ln archivos: %1 a %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln system(s)</source>
        <translation>
            <numerusform>%Ln sistema</numerusform>
            <numerusform>%Ln sistemas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feed(s)</source>
        <translation>
            <numerusform>%Ln flujo</numerusform>
            <numerusform>%Ln flujos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro</numerusform>
            <numerusform>%Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a finding, which would show its values.</source>
        <translation>%1 tiene un hallazgo que mostraría sus valores.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propietario</translation>
    </message>
    <message>
        <source>Who answers for this data</source>
        <translation>Quién responde por estos datos</translation>
    </message>
    <message>
        <source>Business process</source>
        <translation>Proceso de negocio</translation>
    </message>
    <message>
        <source>What the system supports</source>
        <translation>A qué da soporte el sistema</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Documentación</translation>
    </message>
    <message>
        <source>Where the data model or catalog is</source>
        <translation>Dónde está el modelo de datos o el catálogo</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Almacenamiento</translation>
    </message>
    <message>
        <source>How the data is stored</source>
        <translation>Cómo se almacenan los datos</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Acceso</translation>
    </message>
    <message>
        <source>File extracts, an API, or the database itself</source>
        <translation>Extractos en archivos, una API o la propia base de datos</translation>
    </message>
    <message>
        <source>Authentication</source>
        <translation>Autenticación</translation>
    </message>
    <message>
        <source>The method, such as an SSH key or a VPN; never the secret</source>
        <translation>El método, como una clave SSH o una VPN; nunca el secreto</translation>
    </message>
    <message>
        <source>Extracts</source>
        <translation>Extractos</translation>
    </message>
    <message>
        <source>Full: each holds everything</source>
        <translation>Completos: cada uno trae todo</translation>
    </message>
    <message>
        <source>Incremental: each holds what is new or changed</source>
        <translation>Incrementales: cada uno trae lo nuevo o cambiado</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Only the latest state matters</source>
        <translation>Solo importa el último estado</translation>
    </message>
    <message>
        <source>Every extract must be kept</source>
        <translation>Hay que conservar cada extracto</translation>
    </message>
    <message>
        <source>Expected size</source>
        <translation>Tamaño previsto</translation>
    </message>
    <message>
        <source>Of an extract</source>
        <translation>De un extracto</translation>
    </message>
    <message>
        <source>Limits on the source</source>
        <translation>Límites del origen</translation>
    </message>
    <message>
        <source>When, and how hard, it may be read</source>
        <translation>Cuándo y con qué intensidad se puede leer</translation>
    </message>
    <message>
        <source>File extracts</source>
        <translation>Extractos en archivos</translation>
    </message>
    <message>
        <source>File extracts, dated %1 to %2</source>
        <translation>Extractos en archivos, del %1 al %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln record(s)</source>
        <translation>
            <numerusform>%1, %Ln registro</numerusform>
            <numerusform>%1, %Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>Append: every extract is kept, and _load_id tells them apart.</source>
        <translation>Añadir: se conservan todos los extractos, y _load_id los distingue.</translation>
    </message>
    <message>
        <source>Replace, with the latest file alone: each extract holds everything.</source>
        <translation>Reemplazar, solo con el último archivo: cada extracto trae todo.</translation>
    </message>
    <message>
        <source>Replace: each extract holds everything.</source>
        <translation>Reemplazar: cada extracto trae todo.</translation>
    </message>
    <message>
        <source>Append: no key is unique, so a changed row cannot be told from a new one.</source>
        <translation>Añadir: ninguna clave es única, así que una fila cambiada no se distingue de una nueva.</translation>
    </message>
    <message>
        <source>Upsert on %1: new rows are added, and changed ones corrected.</source>
        <translation>Upsert por %1: se añaden las filas nuevas y se corrigen las cambiadas.</translation>
    </message>
    <message>
        <source>without the prefix %1</source>
        <translation>sin el prefijo %1</translation>
    </message>
    <message>
        <source>with the prefix %1</source>
        <translation>con el prefijo %1</translation>
    </message>
    <message>
        <source>ignoring case and punctuation</source>
        <translation>ignorando mayúsculas y puntuación</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>sin %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>aprox. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeat(s)</source>
        <translation>
            <numerusform>%Ln repetido</numerusform>
            <numerusform>%Ln repetidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln empty</source>
        <translation>
            <numerusform>%Ln vacío</numerusform>
            <numerusform>%Ln vacíos</numerusform>
        </translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>Única</translation>
    </message>
    <message>
        <source>Nearly unique: %1</source>
        <translation>Casi única: %1</translation>
    </message>
    <message>
        <source>%1, within the first file</source>
        <translation>%1, en el primer archivo</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Birth date</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>IBAN</source>
        <translation>IBAN</translation>
    </message>
    <message>
        <source>Card number</source>
        <translation>N.º de tarjeta</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Official number</source>
        <translation>Número oficial</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>no se puede leer</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventario</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other file(s): %1</source>
        <translation>
            <numerusform>%Ln archivo más: %1</numerusform>
            <numerusform>%Ln archivos más: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>No column, or pair of columns, is unique.</source>
        <translation>Ninguna columna ni par de columnas tiene valores únicos.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Uniones</translation>
    </message>
    <message>
        <source>No column&apos;s values are found in a key of another feed.</source>
        <translation>Ninguna columna tiene sus valores en una clave de otro flujo.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincide</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Orphans</source>
        <translation>Huérfanos</translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Datos personales</translation>
    </message>
    <message>
        <source>No column looks personal.</source>
        <translation>Ninguna columna parece personal.</translation>
    </message>
    <message>
        <source>This report shows no values of these columns.</source>
        <translation>Este informe no muestra valores de estas columnas.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Parece</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Still to ask</source>
        <translation>Por preguntar</translation>
    </message>
    <message>
        <source>Files without a source system</source>
        <translation>Archivos sin sistema de origen</translation>
    </message>
    <message>
        <source>Source system %1</source>
        <translation>Sistema de origen %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln record(s)</source>
        <translation>
            <numerusform>%1 · %Ln registro</numerusform>
            <numerusform>%1 · %Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacíos</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Distintos</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Source report: %1</source>
        <translation>Informe de origen: %1</translation>
    </message>
    <message>
        <source>%1 holds a Delta table that is not an export of %2. Choose another folder.</source>
        <translation>%1 contiene una tabla Delta que no es una exportación de %2. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>%1 is text in the lake, because no Delta type holds all of its values.</source>
        <translation>%1 es texto en el lago, porque ningún tipo de Delta admite todos sus valores.</translation>
    </message>
    <message>
        <source>%1 has got a mask or a scope, so the files of its earlier versions were deleted from the lake.</source>
        <translation>%1 recibió una máscara o un alcance, así que los archivos de sus versiones anteriores se borraron del lago.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 is up to date, with %Ln row(s).</source>
        <translation>
            <numerusform>%1: %2 está al día, con %Ln fila.</numerusform>
            <numerusform>%1: %2 está al día, con %Ln filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: wrote %2 of its %Ln row(s) to %3, as version %4.</source>
        <translation>
            <numerusform>%1: se escribió %2 de %Ln fila en %3, como versión %4.</numerusform>
            <numerusform>%1: se escribieron %2 de sus %Ln filas en %3, como versión %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be a folder&apos;s name. Rename the table.</source>
        <translation>%1 no puede ser el nombre de una carpeta. Renombre la tabla.</translation>
    </message>
    <message>
        <source>%1: this dialect does not read %2.</source>
        <translation>%1: este dialecto no lee %2.</translation>
    </message>
    <message>
        <source>its line ends differently from the others</source>
        <translation>su línea termina de forma distinta a las demás</translation>
    </message>
    <message>
        <source>on line %1, %2.</source>
        <translation>en la línea %1, %2.</translation>
    </message>
    <message>
        <source>scripts read delimited text, and this is %1.</source>
        <translation>los scripts leen texto delimitado, y esto es %1.</translation>
    </message>
    <message>
        <source>scripts do not unpack files.</source>
        <translation>los scripts no descomprimen archivos.</translation>
    </message>
    <message>
        <source>its name holds a control character.</source>
        <translation>su nombre contiene un carácter de control.</translation>
    </message>
    <message>
        <source>the record on line %1 %2, and only Ingot rescues such records.</source>
        <translation>el registro de la línea %1 %2, y solo Ingot rescata esos registros.</translation>
    </message>
    <message>
        <source>it has title lines or several header rows, which only Ingot passes over.</source>
        <translation>tiene líneas de título o varias filas de encabezado, que solo Ingot omite.</translation>
    </message>
    <message>
        <source>only Ingot passes over the blank row above line %1.</source>
        <translation>solo Ingot omite la fila en blanco anterior a la línea %1.</translation>
    </message>
    <message>
        <source>only Ingot passes over the blank rows or the footer at its start or end.</source>
        <translation>solo Ingot omite las filas en blanco o el pie que hay al inicio o al final.</translation>
    </message>
    <message>
        <source>its first value starts with a byte-order mark.</source>
        <translation>su primer valor empieza con una marca de orden de bytes.</translation>
    </message>
    <message>
        <source>it is not strict CSV</source>
        <translation>no es CSV estricto</translation>
    </message>
    <message>
        <source>only Ingot reads %1 as %2 of %3</source>
        <translation>solo Ingot lee %1 como %2 de %3</translation>
    </message>
    <message>
        <source>it has a mask or a scope, and a script would send the values to the server first.</source>
        <translation>tiene una máscara o un alcance, y un script enviaría antes los valores al servidor.</translation>
    </message>
    <message>
        <source>only Ingot adds a partition for each day, or keeps originals.</source>
        <translation>solo Ingot añade una partición por día o conserva originales.</translation>
    </message>
    <message>
        <source>No script can load %1 as Ingot does: %2</source>
        <translation>Ningún script puede cargar %1 como Ingot: %2</translation>
    </message>
    <message>
        <source>this dialect can append and replace, and the mode is %1.</source>
        <translation>este dialecto puede añadir y reemplazar, y el modo es %1.</translation>
    </message>
    <message>
        <source>this dialect gives no surrogate id.</source>
        <translation>este dialecto no genera un id sustituto.</translation>
    </message>
    <message>
        <source>%1 needs more than 38 digits.</source>
        <translation>%1 necesita más de 38 dígitos.</translation>
    </message>
    <message>
        <source>this dialect has no type %1 for %2.</source>
        <translation>este dialecto no tiene el tipo %1 para %2.</translation>
    </message>
    <message>
        <source>its name cannot be a folder&apos;s.</source>
        <translation>su nombre no sirve para una carpeta.</translation>
    </message>
    <message>
        <source>this dialect does not land whole records as JSON.</source>
        <translation>este dialecto no carga registros enteros como JSON.</translation>
    </message>
    <message>
        <source>%1: this dialect would turn its empty strings into NULL.</source>
        <translation>%1: este dialecto convertiría sus cadenas vacías en NULL.</translation>
    </message>
    <message>
        <source>Land each record whole, as JSON</source>
        <translation>Cargar cada registro entero, como JSON</translation>
    </message>
    <message>
        <source>Make the column text</source>
        <translation>Pasar la columna a texto</translation>
    </message>
    <message>
        <source>Leave the column out</source>
        <translation>Excluir la columna</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Check its permissions and its drive.</source>
        <translation>No se puede leer %1: %2. Revise sus permisos y su unidad.</translation>
    </message>
    <message>
        <source>%1 has over %2 members. Split it.</source>
        <translation>%1 tiene más de %2 elementos. Divídalo.</translation>
    </message>
    <message>
        <source>it ends early</source>
        <translation>termina antes de tiempo</translation>
    </message>
    <message>
        <source>%1 has no member %2.</source>
        <translation>%1 no tiene el elemento %2.</translation>
    </message>
    <message>
        <source>%1 is encrypted. Unpack it with its password, and load the files.</source>
        <translation>%1 está cifrado. Descomprímalo con su contraseña y cargue los archivos.</translation>
    </message>
    <message>
        <source>the compressed data ends early</source>
        <translation>los datos comprimidos terminan antes de tiempo</translation>
    </message>
    <message>
        <source>%1 expands to over 1 GB and over %2 times its size, which no real data does. If it is genuine, unpack it first.</source>
        <translation>%1 se expande a más de 1 GB y más de %2 veces su tamaño, algo que no ocurre con datos reales. Si es legítimo, descomprímalo antes.</translation>
    </message>
    <message>
        <source>%1 is not an archive, so it has no member %2.</source>
        <translation>%1 no es un archivo comprimido, así que no tiene el elemento %2.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short: %2. Get a fresh copy of it.</source>
        <translation>%1 está dañado o truncado: %2. Obtenga una copia nueva.</translation>
    </message>
    <message>
        <source>OpenSSL could not compute an HMAC.</source>
        <translation>OpenSSL no pudo calcular un HMAC.</translation>
    </message>
    <message>
        <source>Remove that rule</source>
        <translation>Quitar esa regla</translation>
    </message>
    <message>
        <source>%1 has no column %2 to mask or to keep records by, so nothing of it is loaded.</source>
        <translation>%1 no tiene una columna %2 que enmascarar o por la que filtrar registros, así que no se carga nada.</translation>
    </message>
    <message>
        <source>A hash needs a secret key for %1. Set INGOT_MASK_KEY, or choose Mask key in the Sources menu of the window.</source>
        <translation>Un hash necesita una clave secreta para %1. Defina INGOT_MASK_KEY o elija Clave de máscara en el menú Orígenes de la ventana.</translation>
    </message>
    <message>
        <source>Redact instead</source>
        <translation>Ocultar en su lugar</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Redact</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>(withheld)</source>
        <translation>(oculto)</translation>
    </message>
    <message>
        <source>%1 is an archive with no data files in it.</source>
        <translation>%1 es un archivo comprimido sin archivos de datos.</translation>
    </message>
    <message>
        <source>%1 is an archive inside an archive. Unpack the outer one first.</source>
        <translation>%1 es un archivo comprimido dentro de otro. Descomprima antes el exterior.</translation>
    </message>
    <message>
        <source>%1 has over %2 different keys or columns.</source>
        <translation>%1 tiene más de %2 claves o columnas distintas.</translation>
    </message>
    <message>
        <source>A record of %1 is larger than %2 MB, the most that one may hold. Choose where the records are, or split it.</source>
        <translation>Un registro de %1 supera el máximo de %2 MB. Elija dónde están los registros o divídalo.</translation>
    </message>
    <message>
        <source>No file matches %1. Check the folder and the pattern.</source>
        <translation>Ningún archivo coincide con %1. Revise la carpeta y el patrón.</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path.</source>
        <translation>%1 no existe. Revise la ruta.</translation>
    </message>
    <message>
        <source>%1 is not a regular file. Save its content to a file, and load that.</source>
        <translation>%1 no es un archivo normal. Guarde su contenido en un archivo y cárguelo.</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Load it again once it is complete.</source>
        <translation>%1 cambió mientras se leía. Vuelva a cargarlo cuando esté completo.</translation>
    </message>
    <message>
        <source>record %1 does not match the schema</source>
        <translation>el registro %1 no coincide con el esquema</translation>
    </message>
    <message>
        <source>a block ends early, or is larger than 256 MB</source>
        <translation>un bloque termina antes de tiempo o supera los 256 MB</translation>
    </message>
    <message>
        <source>%1 uses the codec %2. Write it with deflate, snappy or zstandard.</source>
        <translation>%1 usa el códec %2. Escríbalo con deflate, snappy o zstandard.</translation>
    </message>
    <message>
        <source>the block after record %1 cannot be unpacked</source>
        <translation>no se puede descomprimir el bloque posterior al registro %1</translation>
    </message>
    <message>
        <source>its schema uses the unknown type %1</source>
        <translation>su esquema usa el tipo desconocido %1</translation>
    </message>
    <message>
        <source>its reader stopped without a word.</source>
        <translation>su lector se detuvo sin dar ningún mensaje.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, the most that a file may be to land as a row.</source>
        <translation>%1 supera los %2 MB, el máximo para cargar un archivo como fila.</translation>
    </message>
    <message>
        <source>The table starts on line %1. What stands above it is not loaded: %2.</source>
        <translation>La tabla empieza en la línea %1. Lo anterior no se carga: %2.</translation>
    </message>
    <message>
        <source>Start at line 1</source>
        <translation>Empezar en la línea 1</translation>
    </message>
    <message>
        <source>Take one header row</source>
        <translation>Usar una fila de encabezado</translation>
    </message>
    <message>
        <source>The first row reads like a record, so the columns are numbered.</source>
        <translation>La primera fila parece un registro, así que las columnas se numeran.</translation>
    </message>
    <message>
        <source>%1 header rows were joined into the names.</source>
        <translation>Se unieron %1 filas de encabezado en los nombres.</translation>
    </message>
    <message>
        <source>The file is not UTF-8. It was read as %1, which gives %2.</source>
        <translation>El archivo no es UTF-8. Se leyó como %1, lo que da %2.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Leer como %1</translation>
    </message>
    <message>
        <source>%1 is empty. Check that its export finished.</source>
        <translation>%1 está vacío. Compruebe que su exportación terminó.</translation>
    </message>
    <message>
        <source>%1 is a binary file (%2), and not tabular. Export it as CSV from the program that made it.</source>
        <translation>%1 es un archivo binario (%2), no tabular. Expórtelo como CSV desde el programa que lo creó.</translation>
    </message>
    <message>
        <source>Land it as bytes</source>
        <translation>Cargar como bytes</translation>
    </message>
    <message>
        <source>The text could not be decoded (%1). Try another encoding.</source>
        <translation>No se pudo decodificar el texto (%1). Pruebe otra codificación.</translation>
    </message>
    <message>
        <source>%1 has nothing after line %2. Skip fewer lines.</source>
        <translation>%1 no tiene nada tras la línea %2. Omita menos líneas.</translation>
    </message>
    <message>
        <source>%1 is empty: it holds only blank lines. Check that its export finished.</source>
        <translation>%1 está vacío: solo tiene líneas en blanco. Compruebe que su exportación terminó.</translation>
    </message>
    <message>
        <source>Line %1 is longer than %2 MB, the most that one record may hold. Check that the file is delimited text with line breaks, or split the value.</source>
        <translation>La línea %1 supera los %2 MB, el máximo de un registro. Compruebe que el archivo es texto delimitado con saltos de línea, o divida el valor.</translation>
    </message>
    <message>
        <source>%1 nests deeper than %2 levels, on line %3.</source>
        <translation>%1 anida más de %2 niveles, en la línea %3.</translation>
    </message>
    <message>
        <source>the JSON ends in the middle of a value, on line %1</source>
        <translation>el JSON termina en medio de un valor, en la línea %1</translation>
    </message>
    <message>
        <source>%1 cannot be read as JSON, on line %2, at byte %3: %4 Correct it there.</source>
        <translation>No se puede leer %1 como JSON, en la línea %2, byte %3: %4 Corríjalo ahí.</translation>
    </message>
    <message>
        <source>%1 has no records at %2. Try one of: %3</source>
        <translation>%1 no tiene registros en %2. Pruebe con: %3</translation>
    </message>
    <message>
        <source>The records are at %1.</source>
        <translation>Los registros están en %1.</translation>
    </message>
    <message>
        <source>The records are at %1. Left outside, and not loaded: %2.</source>
        <translation>Los registros están en %1. Queda fuera y no se carga: %2.</translation>
    </message>
    <message>
        <source>Take the whole document</source>
        <translation>Usar todo el documento</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>%1 uses the external entity %2, and Ingot opens no other file or address. Write its text into the document.</source>
        <translation>%1 usa la entidad externa %2, e Ingot no abre otros archivos ni direcciones. Escriba su texto en el documento.</translation>
    </message>
    <message>
        <source>the XML ends in the middle of an element, on line %1</source>
        <translation>el XML termina en medio de un elemento, en la línea %1</translation>
    </message>
    <message>
        <source>%1 is not usable XML, on line %2: %3.</source>
        <translation>%1 no es XML utilizable, en la línea %2: %3.</translation>
    </message>
    <message>
        <source>%1 is not valid YAML, on line %2: %3. Correct it there.</source>
        <translation>%1 no es YAML válido, en la línea %2: %3. Corríjalo ahí.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>it nests deeper than %1 levels.</source>
        <translation>anida más de %1 niveles.</translation>
    </message>
    <message>
        <source>its aliases expand to over a hundred times what is written.</source>
        <translation>sus alias se expanden a más de cien veces lo escrito.</translation>
    </message>
    <message>
        <source>an alias refers to no anchor that is complete by then.</source>
        <translation>un alias no remite a ningún ancla completa en ese punto.</translation>
    </message>
    <message>
        <source>only mappings can be merged.</source>
        <translation>solo se pueden combinar mapas.</translation>
    </message>
    <message>
        <source>%1 is larger than 512 MB, the most for an xls file. Save it as xlsx.</source>
        <translation>%1 supera los 512 MB, el máximo de un archivo xls. Guárdelo como xlsx.</translation>
    </message>
    <message>
        <source>its sectors form a loop</source>
        <translation>sus sectores forman un bucle</translation>
    </message>
    <message>
        <source>%1 repeats values into over %2 cells. Clear the cells beyond its table.</source>
        <translation>%1 repite valores en más de %2 celdas. Borre las celdas fuera de su tabla.</translation>
    </message>
    <message>
        <source>a cell of row %1 is out of place</source>
        <translation>una celda de la fila %1 está fuera de lugar</translation>
    </message>
    <message>
        <source>%1 is empty: it has no cell with a value.</source>
        <translation>%1 no tiene datos: ninguna celda contiene un valor.</translation>
    </message>
    <message>
        <source>Land them as records</source>
        <translation>Cargar como registros</translation>
    </message>
    <message>
        <source>Formulas were saved without their results, first in row %1, and land as NULL. Open the workbook in a spreadsheet, and save it.</source>
        <translation>Hay fórmulas guardadas sin su resultado, la primera en la fila %1, y se cargan como NULL. Abra el libro en una hoja de cálculo y guárdelo.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet has %Ln merged range(s). Each has its value in its first cell, and NULL in the others.</source>
        <translation>
            <numerusform>La hoja tiene %Ln rango combinado. Su valor está en la primera celda, y las demás son NULL.</numerusform>
            <numerusform>La hoja tiene %Ln rangos combinados. Cada uno tiene su valor en la primera celda y NULL en las demás.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no sheet %2. Its sheets are: %3.</source>
        <translation>%1 no tiene la hoja %2. Sus hojas son: %3.</translation>
    </message>
    <message>
        <source>%1 is encrypted with a password. Open it in a spreadsheet, and save it without one.</source>
        <translation>%1 está cifrado con contraseña. Ábralo en una hoja de cálculo y guárdelo sin ella.</translation>
    </message>
    <message>
        <source>it ends in the middle of a value</source>
        <translation>termina en medio de un valor</translation>
    </message>
    <message>
        <source>%1 is an Office file, but no workbook of Excel 97 or later. Save its table as xlsx or CSV.</source>
        <translation>%1 es un archivo de Office, pero no un libro de Excel 97 o posterior. Guarde su tabla como xlsx o CSV.</translation>
    </message>
    <message>
        <source>a cell of row %1 refers to text that is missing</source>
        <translation>una celda de la fila %1 remite a un texto que falta</translation>
    </message>
    <message>
        <source>The workbook holds over 1 GB of distinct text. Save its sheets as CSV.</source>
        <translation>El libro tiene más de 1 GB de texto distinto. Guarde sus hojas como CSV.</translation>
    </message>
    <message>
        <source>PostgreSQL does not run as root, and there is no postgres account. Run Ingot as another user.</source>
        <translation>PostgreSQL no se ejecuta como root, y no hay una cuenta postgres. Ejecute Ingot con otro usuario.</translation>
    </message>
    <message>
        <source>The private database in %1 could not be set up: %2</source>
        <translation>No se pudo crear la base de datos privada en %1: %2</translation>
    </message>
    <message>
        <source>delimiter %1</source>
        <translation>delimitador %1</translation>
    </message>
    <message>
        <source>backslash escapes</source>
        <translation>escapes con barra inversa</translation>
    </message>
    <message>
        <source>records at %1</source>
        <translation>registros en %1</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Analizando</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copiando</translation>
    </message>
    <message>
        <source>Publishing</source>
        <translation>Publicando</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 could not be restored: %2. Nothing was changed.</source>
        <translation>No se pudo restaurar %1: %2. No se cambió nada.</translation>
    </message>
    <message>
        <source>Restored %1. What the private database held is kept as the database ingot_before_restore, until the next restore.</source>
        <translation>Se restauró %1. Lo que contenía la base de datos privada se conserva como la base ingot_before_restore hasta la próxima restauración.</translation>
    </message>
    <message>
        <source>This would also change rows of %1, through the constraint %2. Deal with the rows that refer to this table first.</source>
        <translation>Esto también cambiaría filas de %1, por la restricción %2. Ocúpese antes de las filas que remiten a esta tabla.</translation>
    </message>
    <message>
        <source>There is no table %1.%2, but there is %1.%3, which differs only in case.</source>
        <translation>No existe la tabla %1.%2, pero sí %1.%3, que solo difiere en las mayúsculas.</translation>
    </message>
    <message>
        <source>Load into that</source>
        <translation>Cargar en esa</translation>
    </message>
    <message>
        <source>%1.%2 is not a table that can be loaded. Choose another name.</source>
        <translation>%1.%2 no es una tabla que se pueda cargar. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Ask the database&apos;s owner for that privilege, or load into a schema of your own.</source>
        <translation>Pida ese privilegio al propietario de la base de datos o cargue en un esquema propio.</translation>
    </message>
    <message>
        <source>Free some space on the server&apos;s disk, then load again.</source>
        <translation>Libere espacio en el disco del servidor y vuelva a cargar.</translation>
    </message>
    <message>
        <source>Try again when that has finished.</source>
        <translation>Reintente cuando eso termine.</translation>
    </message>
    <message>
        <source>Remove what depends on it first.</source>
        <translation>Elimine antes lo que depende de ello.</translation>
    </message>
    <message>
        <source>Correct the source, or choose a mode that replaces or updates rows.</source>
        <translation>Corrija el origen o elija un modo que reemplace o actualice filas.</translation>
    </message>
    <message>
        <source>Correct the source, or the rows that the constraint is about.</source>
        <translation>Corrija el origen o las filas a las que afecta la restricción.</translation>
    </message>
    <message>
        <source>Could not connect to %1: %2 Check the host, port, database, user and password.</source>
        <translation>No se pudo conectar con %1: %2 Revise el host, el puerto, la base de datos, el usuario y la contraseña.</translation>
    </message>
    <message>
        <source>%1 is older than PostgreSQL 13, the oldest version that Ingot works with.</source>
        <translation>%1 es anterior a PostgreSQL 13, la versión más antigua que admite Ingot.</translation>
    </message>
    <message>
        <source>COPY cannot be used here. Write a SELECT.</source>
        <translation>Aquí no se puede usar COPY. Escriba un SELECT.</translation>
    </message>
    <message>
        <source>The server rolled the transaction back.</source>
        <translation>El servidor revirtió la transacción.</translation>
    </message>
    <message>
        <source>Waiting for a lock held by %1</source>
        <translation>Esperando un bloqueo de %1</translation>
    </message>
    <message>
        <source>The connection to %1 was lost: %2</source>
        <translation>Se perdió la conexión con %1: %2</translation>
    </message>
    <message>
        <source>The lock is held by %1.</source>
        <translation>El bloqueo lo tiene %1.</translation>
    </message>
    <message>
        <source>The connection string is not valid. Write it as &quot;host=… dbname=… user=…&quot; or as postgresql://user@host/dbname, with any @, / or % in a password percent-encoded.</source>
        <translation>La cadena de conexión no es válida. Escríbala como &quot;host=… dbname=… user=…&quot; o como postgresql://user@host/dbname, con codificación porcentual para todo @, / o % de la contraseña.</translation>
    </message>
    <message>
        <source>service %1</source>
        <translation>servicio %1</translation>
    </message>
    <message>
        <source>%1, line %2: write it as NAME=value.</source>
        <translation>%1, línea %2: escríbala como NOMBRE=valor.</translation>
    </message>
    <message>
        <source>%1 sets no PG variable. Write lines such as PGHOST=… and PGDATABASE=….</source>
        <translation>%1 no define ninguna variable PG. Escriba líneas como PGHOST=… y PGDATABASE=….</translation>
    </message>
    <message>
        <source>A row of PostgreSQL holds 8 kB, not counting long values.</source>
        <translation>Una fila de PostgreSQL admite 8 kB, sin contar los valores largos.</translation>
    </message>
    <message>
        <source>the private database</source>
        <translation>la base de datos privada</translation>
    </message>
    <message>
        <source>%1 lacks the slice column %2.</source>
        <translation>A %1 le falta la columna de segmento %2.</translation>
    </message>
    <message>
        <source>%1 does not fit %2 of %3, which is %4.</source>
        <translation>%1 no encaja en %2 de %3, que es %4.</translation>
    </message>
    <message>
        <source>%1 is not of the slice %2.</source>
        <translation>%1 no es del segmento %2.</translation>
    </message>
    <message>
        <source>the record is malformed, so its slice is not certain. Correct it.</source>
        <translation>el registro está mal formado, así que su segmento es incierto. Corríjalo.</translation>
    </message>
    <message>
        <source>%1 is %2, but the slice being replaced is %3. Check that this is the right file.</source>
        <translation>%1 es %2, pero el segmento que se reemplaza es %3. Compruebe que es el archivo correcto.</translation>
    </message>
    <message>
        <source>%1 has over %2 slices. An upsert on it as the key fits better.</source>
        <translation>%1 tiene más de %2 segmentos. Conviene más un upsert con esa columna como clave.</translation>
    </message>
    <message>
        <source>Several files hold the same slice, and it becomes the rows of them all.</source>
        <translation>Varios archivos contienen el mismo segmento, que tendrá las filas de todos ellos.</translation>
    </message>
    <message>
        <source>the slice %1 = %2</source>
        <translation>el segmento %1 = %2</translation>
    </message>
    <message>
        <source>This would take %1 from %2 rows down to %3, under half. Check that the source is complete.</source>
        <translation>Esto reduciría %1 de %2 filas a %3, menos de la mitad. Compruebe que el origen está completo.</translation>
    </message>
    <message>
        <source>Replace them anyway</source>
        <translation>Reemplazar igualmente</translation>
    </message>
    <message>
        <source>Only %1 of the %2 old rows of %3 could be deleted. Look for a trigger, rule or policy on the table.</source>
        <translation>Solo se pudieron borrar %1 de las %2 filas antiguas de %3. Busque un disparador, una regla o una política en la tabla.</translation>
    </message>
    <message>
        <source>%1 rows were sent, but %2 holds %3 of them, so the load was taken back. Look for a trigger or rule on the table.</source>
        <translation>Se enviaron %1 filas, pero %2 contiene %3 de ellas, así que se revirtió la carga. Busque un disparador o una regla en la tabla.</translation>
    </message>
    <message>
        <source>The ledger in schema %1 was made by a later version of Ingot. Upgrade Ingot.</source>
        <translation>El diario del esquema %1 lo creó una versión posterior de Ingot. Actualice Ingot.</translation>
    </message>
    <message>
        <source>Ingot or the server stopped during this load. Nothing of it landed.</source>
        <translation>Ingot o el servidor se detuvo durante esta carga. No se cargó nada.</translation>
    </message>
    <message>
        <source>The ledger of schema %1 has no load %2. The history lists its loads.</source>
        <translation>El diario del esquema %1 no tiene la carga %2. El historial muestra sus cargas.</translation>
    </message>
    <message>
        <source>Load %1: %2, %3</source>
        <translation>Carga %1: %2, %3</translation>
    </message>
    <message>
        <source>The plan of load %1</source>
        <translation>El plan de la carga %1</translation>
    </message>
    <message>
        <source>%1 has changed since load %2, and no original was kept.</source>
        <translation>%1 cambió desde la carga %2, y no se conservó el original.</translation>
    </message>
    <message>
        <source>%1 is gone, and load %2 kept no original.</source>
        <translation>%1 ya no existe, y la carga %2 no conservó el original.</translation>
    </message>
    <message>
        <source>The original of load %1 could not be restored: %2.</source>
        <translation>No se pudo restaurar el original de la carga %1: %2.</translation>
    </message>
    <message>
        <source>Load %1 hashed with another key, so equal values in %2 would no longer match. Use that key.</source>
        <translation>La carga %1 usó otra clave de hash, así que los valores iguales de %2 ya no coincidirían. Use esa clave.</translation>
    </message>
    <message>
        <source>Load with this key</source>
        <translation>Cargar con esta clave</translation>
    </message>
    <message>
        <source>The message was removed when the table got a mask.</source>
        <translation>El mensaje se eliminó cuando la tabla recibió una máscara.</translation>
    </message>
    <message>
        <source>The masks or the scope are new, so the rows and originals kept from earlier loads of %1 are dropped, and so are the values quoted in their ledger rows. Neither those loads nor this one can be undone.</source>
        <translation>Las máscaras o el alcance son nuevos, así que se eliminan las filas y los originales conservados de cargas anteriores de %1, y también los valores citados en sus filas del diario. Ni esas cargas ni esta se pueden deshacer.</translation>
    </message>
    <message>
        <source>What other roles kept is theirs to drop.</source>
        <translation>Lo que conservaron otros roles deben eliminarlo ellos.</translation>
    </message>
    <message>
        <source>The private database in %1 was made by PostgreSQL %2, which is no longer installed. Install postgresql-%2. Nothing was changed.</source>
        <translation>La base de datos privada de %1 se creó con PostgreSQL %2, que ya no está instalado. Instale postgresql-%2. No se cambió nada.</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s server is not installed. Install the package postgresql, or connect to another server.</source>
        <translation>El servidor de PostgreSQL no está instalado. Instale el paquete postgresql o conéctese a otro servidor.</translation>
    </message>
    <message>
        <source>The private database did not start: %1 Its log is %2.</source>
        <translation>La base de datos privada no se inició: %1 Su log es %2.</translation>
    </message>
    <message>
        <source>The private database does not answer. Its log is %1.</source>
        <translation>La base de datos privada no responde. Su log es %1.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, desde %2</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>In the source</source>
        <translation>En el origen</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Cargada</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Rows read back</source>
        <translation>Filas releídas</translation>
    </message>
    <message>
        <source>Rows removed</source>
        <translation>Filas eliminadas</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Rescatados</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>Otras líneas</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecha</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Prevista</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace slice</source>
        <translation>Segmento</translation>
    </message>
    <message>
        <source>Upsert</source>
        <translation>Upsert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) = %1 inserted + %2 updated + %3 unchanged + %4 excluded</source>
        <translation>
            <numerusform>%Ln registro = %1 insertados + %2 actualizados + %3 sin cambios + %4 excluidos</numerusform>
            <numerusform>%Ln registros = %1 insertados + %2 actualizados + %3 sin cambios + %4 excluidos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 excluded</source>
        <translation>%1, excluidas: %2</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Extracted</source>
        <translation>Extraído</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leído como</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publicación</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Receipt for load %1: %2</source>
        <translation>Recibo de la carga %1: %2</translation>
    </message>
    <message>
        <source>%1 already stands in the table, from load %2.</source>
        <translation>%1 ya está en la tabla, por la carga %2.</translation>
    </message>
    <message>
        <source>Land it again</source>
        <translation>Cargar de nuevo</translation>
    </message>
    <message>
        <source>Some rows of %1 still stand in %2, from load %3, and appending it would double them.</source>
        <translation>Algunas filas de %1 siguen en %2, por la carga %3, y añadirlo las duplicaría.</translation>
    </message>
    <message>
        <source>Replace the table</source>
        <translation>Reemplazar la tabla</translation>
    </message>
    <message>
        <source>Append anyway</source>
        <translation>Añadir igualmente</translation>
    </message>
    <message>
        <source>%1 already holds rows from an earlier %2 (load %3), which had other content or settings. Appending this one could double them.</source>
        <translation>%1 ya tiene filas de un %2 anterior (carga %3), con otro contenido u otros ajustes. Añadir este podría duplicarlas.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln value(s) did not fit, first %2 on line %3.</source>
        <translation>
            <numerusform>%1: %Ln valor no encajó: %2, en la línea %3.</numerusform>
            <numerusform>%1: %Ln valores no encajaron; el primero, %2, en la línea %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln value(s) had a zone offset, first %2 on line %3.</source>
        <translation>
            <numerusform>%1: %Ln valor tenía desfase horario: %2, en la línea %3.</numerusform>
            <numerusform>%1: %Ln valores tenían desfase horario; el primero, %2, en la línea %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The instant lands, and the text is in _rescued.</source>
        <translation>Se carga el instante, y el texto queda en _rescued.</translation>
    </message>
    <message>
        <source>The text is in _rescued. A row that exists keeps its value, and a new one has NULL.</source>
        <translation>El texto queda en _rescued. Una fila existente conserva su valor, y una nueva tiene NULL.</translation>
    </message>
    <message>
        <source>NULL lands, and the text is in _rescued.</source>
        <translation>Se carga NULL, y el texto queda en _rescued.</translation>
    </message>
    <message>
        <source>the key %1 is %2, which does not fit %3.</source>
        <translation>la clave %1 es %2, que no encaja en %3.</translation>
    </message>
    <message>
        <source>the key %1 is empty. Correct the record, or choose another key.</source>
        <translation>la clave %1 está vacía. Corrija el registro o elija otra clave.</translation>
    </message>
    <message>
        <source>More than %1 values of %2 in %3 do not fit its type, %4. The first is %5, on line %6.</source>
        <translation>Más de %1 valores de %2 en %3 no encajan en su tipo, %4. El primero es %5, en la línea %6.</translation>
    </message>
    <message>
        <source>Rescue them all</source>
        <translation>Rescatar todos</translation>
    </message>
    <message>
        <source>%1 %2, and %3 has no _rescued column to keep it in. Correct the record.</source>
        <translation>%1 %2, y %3 no tiene una columna _rescued donde guardarlo. Corrija el registro.</translation>
    </message>
    <message>
        <source>Record %1 of %2 (line %3): %4</source>
        <translation>Registro %1 de %2 (línea %3): %4</translation>
    </message>
    <message>
        <source>%1 of %2 is %3, which cannot hold %4 unchanged. Correct the source, or change the column.</source>
        <translation>%1 de %2 es %3, que no admite %4 sin alterarlo. Corrija el origen o cambie la columna.</translation>
    </message>
    <message>
        <source>%1 is damaged, or was saved by a later version of Ingot.</source>
        <translation>%1 está dañado o lo guardó una versión posterior de Ingot.</translation>
    </message>
    <message>
        <source>No connection is called %1. Save one in the window&apos;s Connect dialog.</source>
        <translation>Ninguna conexión se llama %1. Guarde una en el diálogo Conectar de la ventana.</translation>
    </message>
    <message>
        <source>The content of %1 no longer matches its hash.</source>
        <translation>El contenido de %1 ya no coincide con su hash.</translation>
    </message>
    <message>
        <source>Ingot did not make %1, and changes only its own tables.</source>
        <translation>Ingot no creó %1, y solo modifica sus propias tablas.</translation>
    </message>
    <message>
        <source>The history of %1.%2 is protected. Lift the protection first.</source>
        <translation>El historial de %1.%2 está protegido. Quite antes la protección.</translation>
    </message>
    <message>
        <source>%1 cannot be a table&apos;s name. Use 1 to 63 bytes, not starting with _ingot_.</source>
        <translation>%1 no puede ser el nombre de una tabla. Use de 1 a 63 bytes, sin empezar por _ingot_.</translation>
    </message>
    <message>
        <source>%1 cannot be given the type %2.</source>
        <translation>No se puede dar a %1 el tipo %2.</translation>
    </message>
    <message>
        <source>The memory ran out.</source>
        <translation>Se agotó la memoria.</translation>
    </message>
    <message>
        <source>Not loaded, because a table&apos;s files land together or not at all: %1</source>
        <translation>No se cargó, porque los archivos de una tabla se cargan todos o ninguno: %1</translation>
    </message>
    <message>
        <source>The source has changed since its impact was shown. Try again, to see the new impact.</source>
        <translation>El origen cambió desde que se mostró su impacto. Reintente para ver el nuevo impacto.</translation>
    </message>
    <message>
        <source>%1 cannot be a name: PostgreSQL allows 1 to 63 bytes.</source>
        <translation>%1 no puede ser un nombre: PostgreSQL admite de 1 a 63 bytes.</translation>
    </message>
    <message>
        <source>Names that start with _ingot_ are kept for Ingot&apos;s own tables. Choose another.</source>
        <translation>Los nombres que empiezan por _ingot_ se reservan para las tablas de Ingot. Elija otro.</translation>
    </message>
    <message>
        <source>Permission denied: this mode needs the privilege %1 on the table. Ask its owner for that.</source>
        <translation>Permiso denegado: este modo necesita el privilegio %1 sobre la tabla. Pídalo a su propietario.</translation>
    </message>
    <message>
        <source>The history of %1 is protected, so rows can only be appended to it.</source>
        <translation>El historial de %1 está protegido, así que solo se pueden añadir filas.</translation>
    </message>
    <message>
        <source>Other tables inherit from %1, and their rows would be changed too. Only an append is safe here.</source>
        <translation>Otras tablas heredan de %1, y sus filas también cambiarían. Aquí solo es seguro añadir.</translation>
    </message>
    <message>
        <source>No original is kept, because it holds what the masks or the scope leave out.</source>
        <translation>No se conserva el original, porque contiene lo que excluyen las máscaras o el alcance.</translation>
    </message>
    <message>
        <source>The masks or the scope are new, so this load will drop all that was kept from earlier ones, and cannot be undone.</source>
        <translation>Las máscaras o el alcance son nuevos, así que esta carga eliminará todo lo conservado de las anteriores y no se podrá deshacer.</translation>
    </message>
    <message>
        <source>Earlier loads of %1 had other masks, and their rows stay as they are. Replacing the table masks all of it.</source>
        <translation>Las cargas anteriores de %1 tenían otras máscaras, y sus filas no cambian. Reemplazar la tabla la enmascara por completo.</translation>
    </message>
    <message>
        <source>%1 was not loaded. %2</source>
        <translation>%1 no se cargó. %2</translation>
    </message>
    <message>
        <source>%1 It broke off during the commit, so the load is either wholly in %2 or not at all. The history will tell, once the server answers.</source>
        <translation>%1 Se interrumpió durante la confirmación, así que la carga está entera en %2 o no está. El historial lo dirá cuando el servidor responda.</translation>
    </message>
    <message>
        <source>The key %1 repeats among the rows that %2 already holds (%3). Add a column to the key.</source>
        <translation>La clave %1 se repite en las filas que ya tiene %2 (%3). Añada una columna a la clave.</translation>
    </message>
    <message>
        <source>its status is %1, so nothing of it stands in the table.</source>
        <translation>su estado es %1, así que no hay nada de ella en la tabla.</translation>
    </message>
    <message>
        <source>what it displaced was dropped when the table got a mask or a scope.</source>
        <translation>lo que desplazó se eliminó cuando la tabla recibió una máscara o un alcance.</translation>
    </message>
    <message>
        <source>Load %1 cannot be undone: %2</source>
        <translation>No se puede deshacer la carga %1: %2</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 ya no existe.</translation>
    </message>
    <message>
        <source>the history of %1 is protected. Lift the protection first.</source>
        <translation>el historial de %1 está protegido. Quite antes la protección.</translation>
    </message>
    <message>
        <source>the later load %1 (%2, %3) builds on it. Undo that first.</source>
        <translation>la carga posterior %1 (%2, %3) se basa en ella. Deshaga esa primero.</translation>
    </message>
    <message>
        <source>the keys that it wrote are known only to %1, who loaded it.</source>
        <translation>las claves que escribió solo las conoce %1, que la cargó.</translation>
    </message>
    <message>
        <source>%1 has neither _load_id nor a primary key to tell its rows by.</source>
        <translation>%1 no tiene _load_id ni clave primaria para distinguir sus filas.</translation>
    </message>
    <message>
        <source>it wrote %1 rows, and %2 now has %3 of it, so the table was changed since.</source>
        <translation>escribió %1 filas, y %2 tiene ahora %3 de ellas, así que la tabla cambió después.</translation>
    </message>
    <message>
        <source>the rows that it displaced are kept only for the table&apos;s last three such loads, and only for %1.</source>
        <translation>las filas que desplazó solo se conservan para las tres últimas cargas de ese tipo en la tabla, y solo para %1.</translation>
    </message>
    <message>
        <source>Undo it anyway</source>
        <translation>Deshacer igualmente</translation>
    </message>
    <message>
        <source>only %1 of its %2 displaced rows could be put back.</source>
        <translation>solo se pudieron reponer %1 de sus %2 filas desplazadas.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln row(s) removed, %2 restored.</source>
        <translation>
            <numerusform>%1: %Ln fila eliminada; restauradas: %2.</numerusform>
            <numerusform>%1: %Ln filas eliminadas; restauradas: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other rows have come to need %1, which stays as it is.</source>
        <translation>Otras filas necesitan ahora %1, que no cambia.</translation>
    </message>
    <message>
        <source>The table keeps its present structure: %1</source>
        <translation>La tabla conserva su estructura actual: %1</translation>
    </message>
    <message>
        <source>The load made the table, so it is gone too.</source>
        <translation>La carga creó la tabla, así que esta también se eliminó.</translation>
    </message>
    <message>
        <source>%1 has no value for the key %2.</source>
        <translation>%1 no tiene valor para la clave %2.</translation>
    </message>
    <message>
        <source>Records %1 and %2 of %3 differ, but share the key %4 = %5. Add a column to the key.</source>
        <translation>Los registros %1 y %2 de %3 difieren, pero comparten la clave %4 = %5. Añada una columna a la clave.</translation>
    </message>
    <message>
        <source>Let the last one win</source>
        <translation>Conservar el último</translation>
    </message>
    <message>
        <source>%1 no longer has the column %2, which load %3 filled.</source>
        <translation>%1 ya no tiene la columna %2, que llenó la carga %3.</translation>
    </message>
    <message>
        <source>Load %1 cannot be verified: nothing in %2 tells its rows from others.</source>
        <translation>No se puede verificar la carga %1: nada en %2 distingue sus filas de las demás.</translation>
    </message>
    <message>
        <source>The table has a row of this load that no record explains.</source>
        <translation>La tabla tiene una fila de esta carga que ningún registro explica.</translation>
    </message>
    <message>
        <source>Record %1 (line %2) has no row in the table.</source>
        <translation>El registro %1 (línea %2) no tiene fila en la tabla.</translation>
    </message>
    <message>
        <source>Record %1 (line %2): %3 is %4 in the source, and %5 in the table.</source>
        <translation>Registro %1 (línea %2): %3 es %4 en el origen y %5 en la tabla.</translation>
    </message>
    <message numerus="yes">
        <source>%1 agrees with %2 in every value of %Ln record(s).</source>
        <translation>
            <numerusform>%1 coincide con %2 en todos los valores de %Ln registro.</numerusform>
            <numerusform>%1 coincide con %2 en todos los valores de %Ln registros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 differs from %2 in %Ln row(s).</source>
        <translation>
            <numerusform>%1 difiere de %2 en %Ln fila.</numerusform>
            <numerusform>%1 difiere de %2 en %Ln filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Load %1 cannot be verified: its status is %2.</source>
        <translation>No se puede verificar la carga %1: su estado es %2.</translation>
    </message>
    <message>
        <source>Load %1 hashed with another key. Verify it with that one.</source>
        <translation>La carga %1 usó otra clave de hash. Verifíquela con esa.</translation>
    </message>
    <message>
        <source>%1 must be a table of keys and values.</source>
        <translation>%1 debe ser una tabla de claves y valores.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>una lista de textos entre comillas</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 debe ser %2.</translation>
    </message>
    <message>
        <source>%1 is not a setting. Those that may stand here are: %2.</source>
        <translation>%1 no es un ajuste. Aquí se admiten: %2.</translation>
    </message>
    <message>
        <source>one character or none</source>
        <translation>un carácter o none</translation>
    </message>
    <message>
        <source>a list of rising positions</source>
        <translation>una lista de posiciones crecientes</translation>
    </message>
    <message>
        <source>auto or text</source>
        <translation>auto o text</translation>
    </message>
    <message>
        <source>dmy or mdy</source>
        <translation>dmy o mdy</translation>
    </message>
    <message>
        <source>a point or a comma</source>
        <translation>un punto o una coma</translation>
    </message>
    <message>
        <source>a type such as text, numeric or date</source>
        <translation>un tipo como text, numeric o date</translation>
    </message>
    <message>
        <source>a time zone, or one of: %1</source>
        <translation>una zona horaria o uno de estos: %1</translation>
    </message>
    <message>
        <source>drop, redact or hash</source>
        <translation>drop, redact o hash</translation>
    </message>
    <message>
        <source>a list of paths</source>
        <translation>una lista de rutas</translation>
    </message>
    <message>
        <source>a list that names at least one file</source>
        <translation>una lista con al menos un archivo</translation>
    </message>
    <message>
        <source>append, replace, slice or upsert</source>
        <translation>append, replace, slice o upsert</translation>
    </message>
    <message>
        <source>the table&apos;s name</source>
        <translation>el nombre de la tabla</translation>
    </message>
    <message>
        <source>given with mode = &quot;upsert&quot;, and only then</source>
        <translation>indicado con mode = &quot;upsert&quot;, y solo entonces</translation>
    </message>
    <message>
        <source>given with mode = &quot;slice&quot;, and only then</source>
        <translation>indicado con mode = &quot;slice&quot;, y solo entonces</translation>
    </message>
    <message>
        <source>%1 was saved by a later version of Ingot. Upgrade Ingot.</source>
        <translation>%1 se guardó con una versión posterior de Ingot. Actualice Ingot.</translation>
    </message>
    <message>
        <source>given at least once, as [[table]]</source>
        <translation>indicado al menos una vez, como [[table]]</translation>
    </message>
    <message>
        <source>There are no data files in %1.</source>
        <translation>No hay archivos de datos en %1.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>una fecha</translation>
    </message>
    <message>
        <source>a date and time</source>
        <translation>una fecha y hora</translation>
    </message>
    <message>
        <source>%1: %2 (%3) could be %4 or %5, and nothing in the file settles which.</source>
        <translation>%1: %2 (%3) podría ser %4 o %5, y nada en el archivo lo aclara.</translation>
    </message>
    <message>
        <source>It stays text.</source>
        <translation>Queda como texto.</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Punto decimal</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Coma decimal</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>2000 to 2099</source>
        <translation>2000 a 2099</translation>
    </message>
    <message>
        <source>1900 to 1999</source>
        <translation>1900 a 1999</translation>
    </message>
    <message>
        <source>1969 to 2068</source>
        <translation>1969 a 2068</translation>
    </message>
    <message>
        <source>%1 stays text, because %2 (%3) may be a code that a number would not keep.</source>
        <translation>%1 queda como texto, porque %2 (%3) puede ser un código que un número no conservaría.</translation>
    </message>
    <message>
        <source>Make it a number</source>
        <translation>Pasar a número</translation>
    </message>
    <message>
        <source>%1 stays text, because a number would lose the sign in %2 (%3).</source>
        <translation>%1 queda como texto, porque un número perdería el signo de %2 (%3).</translation>
    </message>
    <message>
        <source>%1 stays text, because a timestamp would lose the offset in %2 (%3).</source>
        <translation>%1 queda como texto, porque un timestamp perdería el desfase de %2 (%3).</translation>
    </message>
    <message>
        <source>Land the instants</source>
        <translation>Cargar los instantes</translation>
    </message>
    <message>
        <source>%1 stays text, because a timestamp would lose digits of %2 (%3).</source>
        <translation>%1 queda como texto, porque un timestamp perdería dígitos de %2 (%3).</translation>
    </message>
    <message>
        <source>%1 is %2 in all but %3 of %4 records: %5, %6. It stays text.</source>
        <translation>%1 es %2 salvo en %3 de %4 registros: %5, %6. Queda como texto.</translation>
    </message>
    <message>
        <source>Make it %1 and rescue that one</source>
        <translation>Pasar a %1 y rescatar ese</translation>
    </message>
    <message>
        <source>Make it %1 and rescue those</source>
        <translation>Pasar a %1 y rescatar esos</translation>
    </message>
    <message>
        <source>%1 is timestamptz, but %2 (%3) states no time zone, and Ingot invents none. Name the zone as the column&apos;s format.</source>
        <translation>%1 es timestamptz, pero %2 (%3) no indica zona horaria, e Ingot no la inventa. Indique la zona como formato de la columna.</translation>
    </message>
    <message>
        <source>They are UTC</source>
        <translation>Son UTC</translation>
    </message>
    <message>
        <source>%1 of the values of %2 do not fit %3, the first being %4 (%5).</source>
        <translation>Valores de %2 que no encajan en %3: %1. El primero es %4 (%5).</translation>
    </message>
    <message>
        <source>That stops a load into someone else&apos;s table.</source>
        <translation>Eso impide cargar en una tabla ajena.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>línea %1 de %2</translation>
    </message>
    <message>
        <source>Patterns: %1</source>
        <translation>Patrones: %1</translation>
    </message>
    <message>
        <source>Every value is different.</source>
        <translation>Todos los valores son distintos.</translation>
    </message>
    <message>
        <source>It has no values.</source>
        <translation>No tiene valores.</translation>
    </message>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The records of %1 seem to be at %2, but the last load had them at %3.</source>
        <translation>Los registros de %1 parecen estar en %2, pero en la última carga estaban en %3.</translation>
    </message>
    <message>
        <source>%1 has %2 columns, and a PostgreSQL table holds at most %3, of which Ingot needs %4.</source>
        <translation>%1 tiene %2 columnas, y una tabla de PostgreSQL admite como máximo %3, de las que Ingot necesita %4.</translation>
    </message>
    <message>
        <source>Land them in one table</source>
        <translation>Cargar en una sola tabla</translation>
    </message>
    <message>
        <source>No column is called %1, so what was chosen for it has no effect.</source>
        <translation>Ninguna columna se llama %1, así que lo elegido para ella no tiene efecto.</translation>
    </message>
    <message>
        <source>%1 is not a type that Ingot can give to %2. Try one of: %3.</source>
        <translation>%1 no es un tipo que Ingot pueda dar a %2. Pruebe con: %3.</translation>
    </message>
    <message>
        <source>%1 cannot be given a fixed value, because that name is taken. Choose another name.</source>
        <translation>No se puede dar un valor fijo a %1, porque ese nombre está en uso. Elija otro.</translation>
    </message>
    <message>
        <source>The name %1 is taken by another column. Choose another.</source>
        <translation>Otra columna ya usa el nombre %1. Elija otro.</translation>
    </message>
    <message>
        <source>Every column is left out. Include at least one.</source>
        <translation>Todas las columnas están excluidas. Incluya al menos una.</translation>
    </message>
    <message>
        <source>%1 is not a format. Try a time zone, or one of: %2.</source>
        <translation>%1 no es un formato. Pruebe una zona horaria o uno de estos: %2.</translation>
    </message>
    <message>
        <source>%1 has no column %2. Its columns are: %3.</source>
        <translation>%1 no tiene la columna %2. Sus columnas son: %3.</translation>
    </message>
    <message>
        <source>Choose the column that names the slice.</source>
        <translation>Elija la columna que define el segmento.</translation>
    </message>
    <message>
        <source>Choose the columns that identify a row.</source>
        <translation>Elija las columnas que identifican una fila.</translation>
    </message>
    <message>
        <source>An upsert needs a unique key, which a table partitioned by ingestion date cannot have.</source>
        <translation>Un upsert necesita una clave única, que una tabla particionada por fecha de ingesta no puede tener.</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>coma</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>punto y coma</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>tab</translation>
    </message>
    <message>
        <source>delimiter</source>
        <translation>delimitador</translation>
    </message>
    <message>
        <source>The record on line %1 %2: %3.</source>
        <translation>El registro de la línea %1 %2: %3.</translation>
    </message>
    <message>
        <source>The record on line %1 %2.</source>
        <translation>El registro de la línea %1 %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more record(s) have the same flaw.</source>
        <translation>
            <numerusform>%Ln registro más tiene el mismo defecto.</numerusform>
            <numerusform>%Ln registros más tienen el mismo defecto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its values may have shifted past a mask or the scope, so it lands without them.</source>
        <translation>Sus valores pueden haberse desplazado y eludir una máscara o el alcance, así que se carga sin ellos.</translation>
    </message>
    <message>
        <source>The raw text is kept in _rescued.</source>
        <translation>El texto bruto se conserva en _rescued.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>has too few fields</source>
        <translation>tiene campos de menos</translation>
    </message>
    <message>
        <source>has too many fields</source>
        <translation>tiene campos de más</translation>
    </message>
    <message>
        <source>has a stray or unclosed quote</source>
        <translation>tiene una comilla suelta o sin cerrar</translation>
    </message>
    <message>
        <source>has a value that crosses a column break</source>
        <translation>tiene un valor que cruza un corte de columna</translation>
    </message>
    <message>
        <source>has a NUL, or a byte that the encoding cannot explain</source>
        <translation>tiene un NUL o un byte ajeno a la codificación</translation>
    </message>
    <message>
        <source>repeats a key</source>
        <translation>repite una clave</translation>
    </message>
    <message>
        <source>is not valid JSON</source>
        <translation>no es JSON válido</translation>
    </message>
    <message>
        <source>Most likely an unquoted %1 in %2.</source>
        <translation>Causa probable: %1 sin comillas en %2.</translation>
    </message>
    <message>
        <source>Most likely %1 is missing.</source>
        <translation>Probablemente falta %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out at the end: %Ln row(s), from %1 on.</source>
        <translation>
            <numerusform>Se excluye al final: %Ln fila, desde %1.</numerusform>
            <numerusform>Se excluye al final: %Ln filas, desde %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Reincluir</translation>
    </message>
    <message>
        <source>A quoted value that starts on line %1 holds further lines which look like records. It is read as one value.</source>
        <translation>Un valor entre comillas que empieza en la línea %1 contiene más líneas que parecen registros. Se lee como un solo valor.</translation>
    </message>
    <message>
        <source>Read quotes as text</source>
        <translation>Leer comillas como texto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %1 records are out of scope, and do not land.</source>
        <translation>
            <numerusform>%Ln de %1 registros está fuera del alcance y no se carga.</numerusform>
            <numerusform>%Ln de %1 registros están fuera del alcance y no se cargan.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no records.</source>
        <translation>%1 no tiene registros.</translation>
    </message>
    <message>
        <source>%1 has neither _load_id nor a primary key, so Undo and Verify will not be possible.</source>
        <translation>%1 no tiene _load_id ni clave primaria, así que no se podrá Deshacer ni Verificar.</translation>
    </message>
    <message>
        <source>%1 has a trigger that may change rows as they land. Verify shows whether it did.</source>
        <translation>%1 tiene un disparador que puede cambiar las filas al cargarlas. Verificar muestra si lo hizo.</translation>
    </message>
    <message>
        <source>%1 computes its column %2 itself.</source>
        <translation>%1 calcula por sí misma su columna %2.</translation>
    </message>
    <message>
        <source>%1 goes into the column that holds %2. Check that they are in the same unit.</source>
        <translation>%1 va a la columna que contiene %2. Compruebe que usan la misma unidad.</translation>
    </message>
    <message>
        <source>%1 is new, and only the owner of %2 can add it.</source>
        <translation>%1 es nueva, y solo el propietario de %2 puede añadirla.</translation>
    </message>
    <message>
        <source>%1 is new, and is added to %2.</source>
        <translation>%1 es nueva y se añade a %2.</translation>
    </message>
    <message>
        <source>%1 has no column %2, and Ingot alters only tables that it made. Add the column, or map it to another.</source>
        <translation>%1 no tiene la columna %2, e Ingot solo altera las tablas que creó. Añada la columna o asígnela a otra.</translation>
    </message>
    <message>
        <source>%1 needs a value for %2 in each new row, and the source lacks it. Map a column to it, or give it a constant.</source>
        <translation>%1 necesita un valor de %2 en cada fila nueva, y el origen no lo tiene. Asígnele una columna o una constante.</translation>
    </message>
    <message>
        <source>The source lacks %1. Any new row takes the default there, or NULL.</source>
        <translation>Al origen le falta %1. Las filas nuevas toman ahí el valor predeterminado o NULL.</translation>
    </message>
    <message>
        <source>%1 changes from %2 to %3, which loses nothing.</source>
        <translation>%1 cambia de %2 a %3, sin perder nada.</translation>
    </message>
    <message>
        <source>%1 would change from %2 to %3, but a view uses it, so it stays as it is.</source>
        <translation>%1 cambiaría de %2 a %3, pero una vista la usa, así que no cambia.</translation>
    </message>
    <message>
        <source>%1 would change from %2 to %3, but only the table&apos;s owner can do that.</source>
        <translation>%1 cambiaría de %2 a %3, pero solo el propietario de la tabla puede hacerlo.</translation>
    </message>
    <message>
        <source>%1 stays %2, as it is in the table. To change that, rebuild the table, or drop it and load its files again.</source>
        <translation>%1 sigue siendo %2, como en la tabla. Para cambiarlo, reconstruya la tabla, o elimínela y vuelva a cargar sus archivos.</translation>
    </message>
    <message>
        <source>%1 stays %2, as it is in the table.</source>
        <translation>%1 sigue siendo %2, como en la tabla.</translation>
    </message>
    <message>
        <source>%1 has another date order or decimal mark than in earlier loads. It is read as this file has it.</source>
        <translation>%1 tiene otro orden de fecha o signo decimal que en cargas anteriores. Se lee como viene en este archivo.</translation>
    </message>
    <message>
        <source>%1 read as %2 in the last load, and reads as %3 now.</source>
        <translation>%1 se leyó como %2 en la última carga, y ahora se lee como %3.</translation>
    </message>
    <message>
        <source>%1 shares under half of its columns with %2, which only its name points to. Choose another table.</source>
        <translation>%1 comparte menos de la mitad de sus columnas con %2, a la que solo apunta su nombre. Elija otra tabla.</translation>
    </message>
    <message>
        <source>Load it there anyway</source>
        <translation>Cargar ahí igualmente</translation>
    </message>
    <message>
        <source>decimal comma</source>
        <translation>coma decimal</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>día primero</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>mes primero</translation>
    </message>
    <message>
        <source>two-digit years from %1</source>
        <translation>años de dos dígitos desde %1</translation>
    </message>
    <message>
        <source>%1 is NULL</source>
        <translation>%1 es NULL</translation>
    </message>
    <message>
        <source>%1 may be spellings of one value.</source>
        <translation>%1 pueden ser variantes de un mismo valor.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) have spaces around them.</source>
        <translation>
            <numerusform>%Ln valor tiene espacios alrededor.</numerusform>
            <numerusform>%Ln valores tienen espacios alrededor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) hold only spaces.</source>
        <translation>
            <numerusform>%Ln valor solo contiene espacios.</numerusform>
            <numerusform>%Ln valores solo contienen espacios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln date(s) lie centuries away, such as %1.</source>
        <translation>
            <numerusform>%Ln fecha está a siglos de distancia: %1.</numerusform>
            <numerusform>%Ln fechas están a siglos de distancia, como %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln value(s) are negative, down to %1.</source>
        <translation>
            <numerusform>Solo %Ln valor es negativo: %1.</numerusform>
            <numerusform>Solo %Ln valores son negativos, hasta %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) break the pattern %1, such as %2.</source>
        <translation>
            <numerusform>%Ln valor no sigue el patrón %1: %2.</numerusform>
            <numerusform>%Ln valores no siguen el patrón %1, como %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Landed</source>
        <comment>records</comment>
        <translation>Cargados</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) running</source>
        <translation>
            <numerusform>%Ln tabla en curso</numerusform>
            <numerusform>%Ln tablas en curso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) landed</source>
        <translation>
            <numerusform>%Ln tabla cargada</numerusform>
            <numerusform>%Ln tablas cargadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) skipped</source>
        <translation>
            <numerusform>%Ln tabla omitida</numerusform>
            <numerusform>%Ln tablas omitidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) refused</source>
        <translation>
            <numerusform>%Ln tabla rechazada</numerusform>
            <numerusform>%Ln tablas rechazadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) failed</source>
        <translation>
            <numerusform>%Ln tabla fallida</numerusform>
            <numerusform>%Ln tablas fallidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) cancelled</source>
        <translation>
            <numerusform>%Ln tabla cancelada</numerusform>
            <numerusform>%Ln tablas canceladas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) undone</source>
        <translation>
            <numerusform>%Ln tabla deshecha</numerusform>
            <numerusform>%Ln tablas deshechas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) planned</source>
        <translation>
            <numerusform>%Ln tabla planificada</numerusform>
            <numerusform>%Ln tablas planificadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Try a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>%1 no es una codificación conocida. Pruebe un nombre como UTF-8, windows-1252 o Shift_JIS.</translation>
    </message>
    <message>
        <source>a key is a list or mapping, which no column can be named after.</source>
        <translation>una clave es una lista o un mapa, y no puede dar nombre a una columna.</translation>
    </message>
    <message>
        <source>a list in brackets</source>
        <translation>una lista entre corchetes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of it were written again outside Ingot, or restored from a backup. Any edits would be lost.</source>
        <translation>
            <numerusform>%Ln de sus filas se reescribió fuera de Ingot o se restauró de una copia. Se perdería cualquier edición.</numerusform>
            <numerusform>%Ln de sus filas se reescribieron fuera de Ingot o se restauraron de una copia. Se perdería cualquier edición.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 has no heading, so it may be only a gap within the values before it. Check the column breaks.</source>
        <translation>La columna %1 no tiene encabezado, así que puede ser solo un hueco dentro de los valores anteriores. Revise los cortes de columna.</translation>
    </message>
    <message>
        <source>%1 is %2, which cannot name a slice. Choose another column.</source>
        <translation>%1 es %2, que no puede nombrar un segmento. Elija otra columna.</translation>
    </message>
    <message>
        <source>Most values of %1 could be read in two ways. They are read like %2 (%3), so check that this is no typo.</source>
        <translation>La mayoría de los valores de %1 admiten dos lecturas. Se leen como %2 (%3); compruebe que no sea una errata.</translation>
    </message>
    <message>
        <source>The order of the files depends on whether the date in a name such as %1 has the day or the month first.</source>
        <translation>El orden de los archivos depende de si la fecha de un nombre como %1 empieza por el día o por el mes.</translation>
    </message>
    <message>
        <source>The recipe for %1 does not take the later file %2. Give its table later_files = true, or false.</source>
        <translation>La receta de %1 no toma el archivo posterior %2. Ponga en su tabla later_files = true o false.</translation>
    </message>
    <message>
        <source>it is not Parquet</source>
        <translation>no es Parquet</translation>
    </message>
    <message>
        <source>%1 cannot be listed. Check its permissions.</source>
        <translation>No se puede listar %1. Compruebe sus permisos.</translation>
    </message>
    <message>
        <source>The log in %1 lacks version %2, so Ingot cannot tell what it holds. Export to an empty folder.</source>
        <translation>Al registro de %1 le falta la versión %2, así que Ingot no puede saber qué contiene. Exporte a una carpeta vacía.</translation>
    </message>
    <message>
        <source>Another program has just written to %1. Export again.</source>
        <translation>Otro programa acaba de escribir en %1. Exporte de nuevo.</translation>
    </message>
    <message>
        <source>The earlier versions in %1 hold values from before the mask or the scope. To let Ingot erase them, move %2 out of that folder, since it is no part of a Delta table.</source>
        <translation>Las versiones anteriores de %1 contienen valores previos a la máscara o al alcance. Para que Ingot pueda borrarlas, saque %2 de esa carpeta, ya que no forma parte de una tabla Delta.</translation>
    </message>
    <message>
        <source>%1 may hold values from before the mask or the scope, and could not be deleted. Delete it, and export again.</source>
        <translation>%1 puede contener valores previos a la máscara o al alcance y no se pudo eliminar. Elimínelo y exporte de nuevo.</translation>
    </message>
    <message>
        <source>%1 uses Delta features that Ingot cannot honour: %2. Turn them off, or export to an empty folder.</source>
        <translation>%1 usa funciones de Delta que Ingot no puede respetar: %2. Desactívelas o exporte a una carpeta vacía.</translation>
    </message>
    <message>
        <source>%1 holds files that are no export of %2, such as %3. Choose another folder.</source>
        <translation>%1 contiene archivos que no son una exportación de %2, como %3. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>Until it is exported to or deleted, the folder holds values from before the table&apos;s mask or scope.</source>
        <translation>Hasta que se exporte a ella o se elimine, la carpeta contiene valores previos a la máscara o al alcance de la tabla.</translation>
    </message>
    <message>
        <source>%1 has delta.appendOnly set, and this export must replace some of its files. Unset it, or export to an empty folder.</source>
        <translation>%1 tiene activado delta.appendOnly y esta exportación debe sustituir algunos de sus archivos. Desactívelo o exporte a una carpeta vacía.</translation>
    </message>
    <message>
        <source>The workbook could not be put together in %1: %2</source>
        <translation>No se pudo componer el libro en %1: %2</translation>
    </message>
    <message>
        <source>A sheet holds only %1 rows, so nothing was saved. Filter the rows, or export them as CSV.</source>
        <translation>Una hoja solo admite %1 filas, así que no se guardó nada. Filtre las filas o expórtelas como CSV.</translation>
    </message>
    <message>
        <source>some of its cells are missing. Is the disk full?</source>
        <translation>faltan algunas de sus celdas. ¿Está lleno el disco?</translation>
    </message>
    <message>
        <source>In row %1, %2 is too long for a cell, so nothing was saved. Export the rows as CSV.</source>
        <translation>En la fila %1, %2 es demasiado largo para una celda, así que no se guardó nada. Exporte las filas como CSV.</translation>
    </message>
    <message>
        <source>Try another folder.</source>
        <translation>Pruebe con otra carpeta.</translation>
    </message>
    <message>
        <source>Free some space on that disk, and try again.</source>
        <translation>Libere espacio en ese disco e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Make it writable, or set INGOT_HOME to a folder that is.</source>
        <translation>Permita la escritura en ella o apunte INGOT_HOME a una carpeta que la permita.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2. %3</source>
        <translation>No se pudo escribir %1: %2. %3</translation>
    </message>
    <message>
        <source>%1 is a link to a member that is missing</source>
        <translation>%1 es un enlace a un miembro que falta</translation>
    </message>
    <message>
        <source>Column %1 shows its numbers in different units: %2. They land without them, so give the unit a column of its own before you add them up.</source>
        <translation>La columna %1 muestra sus números en distintas unidades: %2. Se cargan sin ellas, así que dé a la unidad una columna propia antes de sumarlos.</translation>
    </message>
    <message>
        <source>a sheet is not where the workbook says</source>
        <translation>una hoja no está donde indica el libro</translation>
    </message>
    <message>
        <source>%1 is a link or a file, where the private database needs a folder. Set INGOT_HOME to the place where its data really is.</source>
        <translation>%1 es un enlace o un archivo, y la base de datos privada necesita ahí una carpeta. Apunte INGOT_HOME al lugar donde están realmente sus datos.</translation>
    </message>
    <message>
        <source>%1 belongs to %2, and the private database needs it to belong to %3. Run Ingot as the user who made it, or set INGOT_HOME to a folder of your own.</source>
        <translation>%1 pertenece a %2, y la base de datos privada necesita que pertenezca a %3. Ejecute Ingot con el usuario que la creó o apunte INGOT_HOME a una carpeta propia.</translation>
    </message>
    <message>
        <source>Ingot met an error that it did not expect: %1</source>
        <translation>Ingot encontró un error inesperado: %1</translation>
    </message>
    <message>
        <source>Ingot met an error that it did not expect.</source>
        <translation>Ingot encontró un error inesperado.</translation>
    </message>
    <message>
        <source>One recipe is for %1, and another for %2. Run them one at a time.</source>
        <translation>Una receta es para %1 y otra para %2. Ejecútelas de una en una.</translation>
    </message>
    <message>
        <source>The private database could not be backed up: %1.</source>
        <translation>No se pudo hacer la copia de la base de datos privada: %1.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is too full. Free some space on it, or drop a table that you no longer need, on the Tables page or with: ingot table drop TABLE</source>
        <translation>El disco que contiene %1 está demasiado lleno. Libere espacio o elimine una tabla que ya no necesite, en la página Tablas o con: ingot table drop TABLE</translation>
    </message>
    <message>
        <source>The private database cannot start, because the disk that holds %1 is full. Free some space outside that folder, and try again.</source>
        <translation>La base de datos privada no puede arrancar porque el disco que contiene %1 está lleno. Libere espacio fuera de esa carpeta e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>none: the counts are the server&apos;s answers</source>
        <translation>ninguna: los recuentos son las respuestas del servidor</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) = %1 inserted + %2 excluded</source>
        <translation>
            <numerusform>%Ln registro = %1 insertados + %2 excluidos</numerusform>
            <numerusform>%Ln registros = %1 insertados + %2 excluidos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 new, %2 changed, %3 unchanged</source>
        <translation>%1 nuevas, %2 cambiadas, %3 sin cambios</translation>
    </message>
    <message>
        <source>%1 inserted</source>
        <translation>%1 insertadas</translation>
    </message>
    <message>
        <source>%1 inserted, %2 removed</source>
        <translation>%1 insertadas, %2 eliminadas</translation>
    </message>
    <message>
        <source>%1 stands in %2 under other masks or another scope, from load %3, and appending it would double its rows.</source>
        <translation>%1 ya está en %2 con otras máscaras u otro alcance, desde la carga %3, y añadirlo duplicaría sus filas.</translation>
    </message>
    <message>
        <source>the column %1 was dropped and added again since, so it may not be the one that the displaced rows had.</source>
        <translation>la columna %1 se eliminó y se volvió a añadir, así que puede no ser la que tenían las filas desplazadas.</translation>
    </message>
    <message>
        <source>the displaced rows have values in %1, which the table no longer has.</source>
        <translation>las filas desplazadas tienen valores en %1, que la tabla ya no tiene.</translation>
    </message>
    <message>
        <source>the column %1 was renamed or dropped since. Give it its name back first.</source>
        <translation>la columna %1 se renombró o se eliminó. Devuélvale primero su nombre.</translation>
    </message>
    <message>
        <source>Give the column the type %1 again first.</source>
        <translation>Devuelva primero a la columna el tipo %1.</translation>
    </message>
    <message>
        <source>%1 is now %2, which the displaced rows do not fit: %3</source>
        <translation>%1 es ahora %2, donde no caben las filas desplazadas: %3</translation>
    </message>
    <message>
        <source>%1 is now %2, which would change the displaced value %3.</source>
        <translation>%1 es ahora %2, lo que cambiaría el valor desplazado %3.</translation>
    </message>
    <message>
        <source>The recipe was saved for %1, and would land in %2. Choose that server, or take its line out of the recipe.</source>
        <translation>La receta se guardó para %1 y cargaría en %2. Elija aquel servidor o quite su línea de la receta.</translation>
    </message>
    <message numerus="yes">
        <source>%1.%2 goes, with its %Ln row(s), its indexes, the rows kept for Undo and any kept originals. Its loads stay in the ledger, and any masks and scope stay with its name. This cannot be undone.</source>
        <translation>
            <numerusform>Se elimina %1.%2, con %Ln fila, sus índices, las filas guardadas para Deshacer y los originales conservados. Sus cargas siguen en el diario, y sus máscaras y alcance quedan con su nombre. Esto no se puede deshacer.</numerusform>
            <numerusform>Se elimina %1.%2, con %Ln filas, sus índices, las filas guardadas para Deshacer y los originales conservados. Sus cargas siguen en el diario, y sus máscaras y alcance quedan con su nombre. Esto no se puede deshacer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another load has changed the masks or the scope of %1 meanwhile. Try again.</source>
        <translation>Otra carga ha cambiado entretanto las máscaras o el alcance de %1. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>The counts of %1 do not add up, so the load was taken back: %2.</source>
        <translation>Los recuentos de %1 no cuadran, así que se revirtió la carga: %2.</translation>
    </message>
    <message>
        <source>a hypertable does not show whether its rows were edited since. Any edits would be lost.</source>
        <translation>una hipertabla no muestra si sus filas se editaron después. Se perdería cualquier cambio.</translation>
    </message>
    <message>
        <source>it added %1 rows, but %2 would be removed. Look for a trigger or rule on the table.</source>
        <translation>añadió %1 filas, pero se eliminarían %2. Busque un disparador o una regla en la tabla.</translation>
    </message>
    <message>
        <source>Load %1 cannot be verified: its rows were replaced when the table got a mask or a scope.</source>
        <translation>No se puede verificar la carga %1: sus filas se sustituyeron cuando la tabla recibió una máscara o un alcance.</translation>
    </message>
    <message>
        <source>%1: %2 (%3) could be %4 or %5. Too few values, such as %6, settle which: they may be typos.</source>
        <translation>%1: %2 (%3) puede ser %4 o %5. Muy pocos valores, como %6, lo deciden: pueden ser erratas.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>Mask %1 too</source>
        <translation>Enmascarar también %1</translation>
    </message>
    <message>
        <source>%1 masks %2 with %3, and %4 would give more away.</source>
        <translation>%1 enmascara %2 con %3, y %4 revelaría más.</translation>
    </message>
    <message>
        <source>Change the table&apos;s mask</source>
        <translation>Cambiar la máscara de la tabla</translation>
    </message>
    <message>
        <source>%1 is masked, so no scope, slice or constant can name a value of it, which would be written down. Leave the value out, or exclude the column instead of masking it.</source>
        <translation>%1 está enmascarada, así que ningún alcance, segmento o constante puede nombrar un valor suyo, que quedaría escrito. Omita el valor o excluya la columna en vez de enmascararla.</translation>
    </message>
    <message>
        <source>%1 keeps only the records with %2 = %3, and this load asks for others.</source>
        <translation>%1 solo conserva los registros con %2 = %3, y esta carga pide otros.</translation>
    </message>
    <message>
        <source>Change the table&apos;s scope</source>
        <translation>Cambiar el alcance de la tabla</translation>
    </message>
    <message>
        <source>%1 masks %2. %3 lacks that column, and its values may be in a new one: %4.</source>
        <translation>%1 enmascara %2. A %3 le falta esa columna, y sus valores pueden estar en una nueva: %4.</translation>
    </message>
    <message>
        <source>%1 masks %2. %3 is read in a shape that lacks that column, so its values could land in the clear. Check the header and the reading options.</source>
        <translation>%1 enmascara %2. %3 se lee con una forma a la que le falta esa columna, así que sus valores podrían cargarse en claro. Revise el encabezado y las opciones de lectura.</translation>
    </message>
    <message>
        <source>%1 masks %2 with %3 in every load.</source>
        <translation>%1 enmascara %2 con %3 en cada carga.</translation>
    </message>
    <message>
        <source>%1 keeps only the records with %2 = %3 in every load.</source>
        <translation>%1 solo conserva los registros con %2 = %3 en cada carga.</translation>
    </message>
    <message>
        <source>This load lifts the mask from %1, also for later loads.</source>
        <translation>Esta carga quita la máscara de %1, también para las posteriores.</translation>
    </message>
    <message>
        <source>This load lifts the scope from %1, also for later loads.</source>
        <translation>Esta carga quita el alcance de %1, también para las posteriores.</translation>
    </message>
    <message>
        <source>Land %1 in the clear</source>
        <translation>Cargar %1 en claro</translation>
    </message>
    <message>
        <source>Keep records whatever their %1</source>
        <translation>Conservar los registros sea cual sea su %1</translation>
    </message>
    <message>
        <source>%1 shares no column with the sheets before it. Choose one sheet, or give each its own table.</source>
        <translation>%1 no comparte columnas con las hojas anteriores. Elija una hoja o dé a cada una su propia tabla.</translation>
    </message>
    <message>
        <source>its header has fewer fields than its records.</source>
        <translation>su cabecera tiene menos campos que sus registros.</translation>
    </message>
    <message>
        <source>The recipe&apos;s value %1 seems to date its file, and Ingot cannot tell what it is for a later one. Write it as 2026-03 or 2026-03-01, or set later_files = false.</source>
        <translation>El valor %1 de la receta parece fechar su archivo, e Ingot no sabe cuál sería para uno posterior. Escríbalo como 2026-03 o 2026-03-01, o ponga later_files = false.</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Primero el año</translation>
    </message>
    <message>
        <source>a code</source>
        <translation>un código</translation>
    </message>
    <message>
        <source>%1 stays text, because none of its values reads as %2. The first is %3 (%4).</source>
        <translation>%1 sigue siendo texto, porque ninguno de sus valores se lee como %2. El primero es %3 (%4).</translation>
    </message>
    <message>
        <source>%1: %2 (%3) is read as %4, but no value of the column rules out %5.</source>
        <translation>%1: %2 (%3) se lee como %4, pero ningún valor de la columna descarta %5.</translation>
    </message>
    <message>
        <source>%1 holds amounts in %2, and those of %3 are in %4. Give them a column or a table of their own, or replace the table&apos;s rows with one currency.</source>
        <translation>%1 contiene importes en %2, y los de %3 están en %4. Deles una columna o una tabla propia, o reemplace las filas de la tabla con una sola moneda.</translation>
    </message>
    <message>
        <source>The table&apos;s column stays text, so the values land as they are written. To get %1, drop the table, and then load its files again with the options of this load.</source>
        <translation>La columna de la tabla sigue siendo texto, así que los valores llegan tal como están escritos. Para obtener %1, elimine la tabla y vuelva a cargar sus archivos con las opciones de esta carga.</translation>
    </message>
    <message>
        <source>%1 is redacted, which makes all its values equal, so it can be no key and name no slice. Hash it instead.</source>
        <translation>%1 está oculta, lo que iguala todos sus valores, así que no puede ser clave ni nombrar un segmento. Use un hash en su lugar.</translation>
    </message>
    <message>
        <source>%1 would land in the clear in %2, which is masked.</source>
        <translation>%1 llegaría en claro a %2, que está enmascarada.</translation>
    </message>
    <message>
        <source>No source has a column %1. They have: %2.</source>
        <translation>Ninguna fuente tiene una columna %1. Tienen: %2.</translation>
    </message>
    <message>
        <source>The rule for %1 does not apply to %2, for want of a column of that name.</source>
        <translation>La regla para %1 no se aplica a %2, porque no hay ninguna columna con ese nombre.</translation>
    </message>
    <message>
        <source>Load %1 masked %2 in another way, so its rows would not be found, and would be doubled.</source>
        <translation>La carga %1 enmascaró %2 de otra manera, así que sus filas no se encontrarían y se duplicarían.</translation>
    </message>
    <message>
        <source>%1 holds the rows of %2, from load %3, and %4 is older.</source>
        <translation>%1 contiene las filas de %2, de la carga %3, y %4 es anterior.</translation>
    </message>
    <message>
        <source>Land it anyway</source>
        <translation>Cargar de todos modos</translation>
    </message>
    <message>
        <source>%1 cannot become %2, because %3 might not keep its meaning. Drop the table and load its files with that type instead, which reads or rescues such values.</source>
        <translation>%1 no puede pasar a %2, porque %3 podría perder su significado. Elimine la tabla y cargue sus archivos con ese tipo, lo que lee o rescata esos valores.</translation>
    </message>
    <message>
        <source>year first</source>
        <translation>primero el año</translation>
    </message>
    <message>
        <source>it is not one plain table, and only Ingot finds its records.</source>
        <translation>no es una única tabla sencilla, y solo Ingot encuentra sus registros.</translation>
    </message>
    <message>
        <source>The marked lines are blank.</source>
        <translation>Las líneas marcadas están vacías.</translation>
    </message>
    <message>
        <source>At most %1 lines can be marked one by one. Mark the table instead.</source>
        <translation>Solo se pueden marcar %1 líneas una a una. Marque la tabla en su lugar.</translation>
    </message>
    <message>
        <source>That line is the header. Mark the right one as the header instead.</source>
        <translation>Esa línea es la cabecera. Marque la correcta como cabecera.</translation>
    </message>
    <message>
        <source>%1 has no column %2 to fill down.</source>
        <translation>%1 no tiene ninguna columna %2 que rellenar.</translation>
    </message>
    <message>
        <source>The header has fewer names than the records have values, so %1 has none. Check that the other names are over their values.</source>
        <translation>La cabecera tiene menos nombres que valores los registros, así que %1 no tiene ninguno. Compruebe que los demás nombres están sobre sus valores.</translation>
    </message>
    <message>
        <source>The header has one name more than the records have values, so %1 is empty. Check that the other names are over their values.</source>
        <translation>La cabecera tiene un nombre más que valores los registros, así que %1 queda vacía. Compruebe que los demás nombres están sobre sus valores.</translation>
    </message>
    <message>
        <source>The first row is taken for the header, although nothing tells it from the records.</source>
        <translation>La primera fila se toma como cabecera, aunque nada la distingue de los registros.</translation>
    </message>
    <message>
        <source>It is a record</source>
        <translation>Es un registro</translation>
    </message>
    <message>
        <source>%1 has no line %2, which was chosen as its header. Mark the header again.</source>
        <translation>%1 no tiene la línea %2, que se eligió como cabecera. Marque de nuevo la cabecera.</translation>
    </message>
    <message>
        <source>Read it as one plain table</source>
        <translation>Leer como una única tabla</translation>
    </message>
    <message>
        <source>The line %1, which ended the table, is not in this file. Check the last records.</source>
        <translation>La línea %1, que cerraba la tabla, no está en este archivo. Compruebe los últimos registros.</translation>
    </message>
    <message>
        <source>The file seems to hold over %1 tables.</source>
        <translation>El archivo parece contener más de %1 tablas.</translation>
    </message>
    <message>
        <source>Other lines interrupt the file&apos;s records over %1 times.</source>
        <translation>Otras líneas interrumpen los registros del archivo más de %1 veces.</translation>
    </message>
    <message>
        <source>The header comes in over %1 orders. Split the file.</source>
        <translation>La cabecera aparece en más de %1 órdenes. Divida el archivo.</translation>
    </message>
    <message>
        <source>Line %1 may be a footer: %2. It lands as a record.</source>
        <translation>La línea %1 podría ser un pie: %2. Se carga como registro.</translation>
    </message>
    <message>
        <source>Line %1 looks like a total: %2. It lands as a record, because the rows above it add up to %3, and not to %4.</source>
        <translation>La línea %1 parece un total: %2. Se carga como registro, porque las filas anteriores suman %3, y no %4.</translation>
    </message>
    <message>
        <source>Line %1 looks like a total: %2. It lands as a record, because the rows below it do not add up to it.</source>
        <translation>La línea %1 parece un total: %2. Se carga como registro, porque las filas siguientes no suman eso.</translation>
    </message>
    <message>
        <source>line %1 (%2) %3</source>
        <translation>línea %1 (%2) %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) below the header are no records, and do not land: %1.</source>
        <translation>
            <numerusform>%Ln línea bajo la cabecera no es un registro y no se carga: %1.</numerusform>
            <numerusform>%Ln líneas bajo la cabecera no son registros y no se cargan: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 counts %2 records, but the file has %3.</source>
        <translation>La línea %1 cuenta %2 registros, pero el archivo tiene %3.</translation>
    </message>
    <message>
        <source>The total of %1 on line %2 is %3, but its records add up to %4.</source>
        <translation>El total de %1 en la línea %2 es %3, pero sus registros suman %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more total(s) do not add up.</source>
        <translation>
            <numerusform>%Ln total más no cuadra.</numerusform>
            <numerusform>%Ln totales más no cuadran.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln total(s) that the file states agree with its records.</source>
        <translation>
            <numerusform>%Ln total que indica el archivo coincide con sus registros.</numerusform>
            <numerusform>%Ln totales que indica el archivo coinciden con sus registros.</numerusform>
        </translation>
    </message>
    <message>
        <source>blank</source>
        <comment>line</comment>
        <translation>vacía</translation>
    </message>
    <message>
        <source>title</source>
        <comment>line</comment>
        <translation>título</translation>
    </message>
    <message>
        <source>header</source>
        <comment>line</comment>
        <translation>cabecera</translation>
    </message>
    <message>
        <source>rule</source>
        <comment>line</comment>
        <translation>raya</translation>
    </message>
    <message>
        <source>record</source>
        <comment>line</comment>
        <translation>registro</translation>
    </message>
    <message>
        <source>total</source>
        <comment>line</comment>
        <translation>total</translation>
    </message>
    <message>
        <source>footer</source>
        <comment>line</comment>
        <translation>pie</translation>
    </message>
    <message>
        <source>The lines that start with %1 have no header, so the columns are numbered.</source>
        <translation>Las líneas que empiezan por %1 no tienen cabecera, así que las columnas se numeran.</translation>
    </message>
    <message>
        <source>%1 has no table %2. Its tables, with their records, are: %3.</source>
        <translation>%1 no tiene la tabla %2. Sus tablas, con sus registros, son: %3.</translation>
    </message>
    <message numerus="yes">
        <source>The file holds %1 tables, and only %2 is taken. The others have %Ln record(s), which do not land: %3.</source>
        <translation>
            <numerusform>El archivo contiene %1 tablas, y solo se toma %2. Las demás tienen %Ln registro, que no se carga: %3.</numerusform>
            <numerusform>El archivo contiene %1 tablas, y solo se toma %2. Las demás tienen %Ln registros, que no se cargan: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is read as a database&apos;s dump, in which \N is NULL and \n a line break.</source>
        <translation>Se lee como el volcado de una base de datos, donde \N es NULL y \n un salto de línea.</translation>
    </message>
    <message>
        <source>Keep the backslashes</source>
        <translation>Conservar las barras inversas</translation>
    </message>
    <message>
        <source>The document holds its table column by column, so each record is put together from those.</source>
        <translation>El documento guarda su tabla por columnas, así que cada registro se compone a partir de ellas.</translation>
    </message>
    <message>
        <source>Take it as it is written</source>
        <translation>Tomarlo tal como está escrito</translation>
    </message>
    <message>
        <source>The first array holds the names of the columns.</source>
        <translation>La primera lista contiene los nombres de las columnas.</translation>
    </message>
    <message>
        <source>Land it as a record</source>
        <translation>Cargarla como registro</translation>
    </message>
    <message>
        <source>The records are arrays, and nothing shows what their columns are called, so those are numbered.</source>
        <translation>Los registros son listas, y nada indica cómo se llaman sus columnas, así que se numeran.</translation>
    </message>
    <message>
        <source>Take the names from the first</source>
        <translation>Tomar los nombres de la primera</translation>
    </message>
    <message>
        <source>The records land as they are written, but they could be read as a table of rows and columns.</source>
        <translation>Los registros se cargan tal como están escritos, pero podrían leerse como una tabla de filas y columnas.</translation>
    </message>
    <message>
        <source>Take them as columns</source>
        <translation>Tomarlas como columnas</translation>
    </message>
    <message>
        <source>The arrays may be columns, but nothing shows which of their values belong together, so they land whole, in one record.</source>
        <translation>Las listas podrían ser columnas, pero nada indica qué valores van juntos, así que se cargan enteras en un registro.</translation>
    </message>
    <message>
        <source>The objects are keyed by numbers or dates, so they may be columns and not records.</source>
        <translation>Los objetos tienen números o fechas como claves, así que podrían ser columnas y no registros.</translation>
    </message>
    <message>
        <source>The document has other tables, which are not part of this one: %1.</source>
        <translation>El documento tiene otras tablas, que no forman parte de esta: %1.</translation>
    </message>
    <message>
        <source>%1 has two columns at %2. Rename one of them.</source>
        <translation>%1 tiene dos columnas en %2. Cambie el nombre de una de ellas.</translation>
    </message>
    <message>
        <source>Most of the data is nested in %1, which lands as one column of JSON.</source>
        <translation>La mayoría de los datos están anidados en %1, que se carga como una columna de JSON.</translation>
    </message>
    <message>
        <source>Give each field a column</source>
        <translation>Dar una columna a cada campo</translation>
    </message>
    <message>
        <source>%1 only points to a file that Git LFS keeps. Fetch that with git lfs pull.</source>
        <translation>%1 solo apunta a un archivo que guarda Git LFS. Obténgalo con git lfs pull.</translation>
    </message>
    <message>
        <source>%1 is in the format %2, which Ingot does not read. Export it as CSV from the program that made it.</source>
        <translation>%1 tiene el formato %2, que Ingot no lee. Expórtelo como CSV desde el programa que lo creó.</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>parte %1</translation>
    </message>
    <message>
        <source>%1 is JSON in the table, and may hold wrappers such as {&quot;$oid&quot;: …}, which this load would take off.</source>
        <translation>%1 es JSON en la tabla y puede contener envoltorios como {&quot;$oid&quot;: …}, que esta carga quitaría.</translation>
    </message>
    <message>
        <source>Keep the wrappers</source>
        <translation>Conservar los envoltorios</translation>
    </message>
    <message>
        <source>Take them off</source>
        <translation>Quitarlos</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 (%3) marks a missing value, and lands as NULL in %Ln record(s).</source>
        <translation>
            <numerusform>%1: %2 (%3) indica un valor ausente, y se carga como NULL en %Ln registro.</numerusform>
            <numerusform>%1: %2 (%3) indica un valor ausente, y se carga como NULL en %Ln registros.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the two-digit years, as in %2 (%3), are read as 2000 or later.</source>
        <translation>%1: los años de dos cifras, como en %2 (%3), se leen como 2000 o posteriores.</translation>
    </message>
    <message>
        <source>%1 holds percentages as fractions, and %2 (%3) lands as it is. Check that it is a fraction too.</source>
        <translation>%1 contiene porcentajes como fracciones, y %2 (%3) se carga tal cual. Compruebe que también es una fracción.</translation>
    </message>
    <message>
        <source>%1: percentages, such as %2 (%3), land as fractions of 1.</source>
        <translation>%1: los porcentajes, como %2 (%3), se cargan como fracciones de 1.</translation>
    </message>
    <message>
        <source>%1: %2 (%3) does not state the same unit as the column&apos;s other numbers.</source>
        <translation>%1: %2 (%3) no indica la misma unidad que los demás números de la columna.</translation>
    </message>
    <message>
        <source>a few signs, tab, space or none</source>
        <translation>unos pocos signos, tab, space o none</translation>
    </message>
    <message>
        <source>doubled, backslash or dump</source>
        <translation>doubled, backslash o dump</translation>
    </message>
    <message>
        <source>columns such as B:E</source>
        <translation>columnas como B:E</translation>
    </message>
    <message>
        <source>%1 above the header, %2 of header, %3 blank, %4 set aside among the records, %5 left out at the end</source>
        <translation>%1 sobre la cabecera, %2 de cabecera, %3 vacías, %4 apartadas entre los registros, %5 omitidas al final</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Control totals</source>
        <translation>Totales de control</translation>
    </message>
    <message>
        <source>%1: %2, which agrees</source>
        <translation>%1: %2, que coincide</translation>
    </message>
    <message>
        <source>%1: the file states %2, but the records give %3</source>
        <translation>%1: el archivo indica %2, pero los registros dan %3</translation>
    </message>
    <message>
        <source>Lines that are no records</source>
        <translation>Líneas que no son registros</translation>
    </message>
    <message>
        <source>No line of this file is %1, which was marked as no record. Check that it does not land in another form.</source>
        <translation>Ninguna línea de este archivo es %1, que se marcó como no registro. Compruebe que no se carga con otra forma.</translation>
    </message>
    <message>
        <source>Line %1 may sum up other rows: %2. It lands as a record.</source>
        <translation>La línea %1 podría resumir otras filas: %2. Se carga como registro.</translation>
    </message>
    <message numerus="yes">
        <source>Part %1 of %2 is not in the recipe, so its %Ln record(s) do not land.</source>
        <translation>
            <numerusform>La parte %1 de %2 no está en la receta, así que su %Ln registro no se carga.</numerusform>
            <numerusform>La parte %1 de %2 no está en la receta, así que sus %Ln registros no se cargan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Part %1 of %2 has other columns than the table, so it may not be the part that earlier loads took. Choose the part.</source>
        <translation>La parte %1 de %2 tiene otras columnas que la tabla, así que quizá no sea la que tomaron las cargas anteriores. Elija la parte.</translation>
    </message>
    <message>
        <source>Land it all the same</source>
        <translation>Cargarla de todos modos</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a table.</source>
        <translation>%1 no es un archivo ni una tabla.</translation>
    </message>
    <message>
        <source>load %1 (%2)</source>
        <translation>carga %1 (%2)</translation>
    </message>
    <message>
        <source>%1 holds several tables. Choose one.</source>
        <translation>%1 contiene varias tablas. Elija una.</translation>
    </message>
    <message>
        <source>Records that land whole cannot be compared with a file. Compare the tables.</source>
        <translation>Los registros que se cargan enteros no se pueden comparar con un archivo. Compare las tablas.</translation>
    </message>
    <message>
        <source>%1 and %2 have no column in common.</source>
        <translation>%1 y %2 no tienen ninguna columna en común.</translation>
    </message>
    <message>
        <source>Land it in %1</source>
        <translation>Cargarla en %1</translation>
    </message>
    <message>
        <source>%1() may write, or give another answer each time.</source>
        <translation>%1() puede escribir o dar otra respuesta cada vez.</translation>
    </message>
    <message>
        <source>The rule %1 tries to write, which no check may do.</source>
        <translation>La regla %1 intenta escribir, y ninguna comprobación puede hacerlo.</translation>
    </message>
    <message>
        <source>%1 has no check %2.</source>
        <translation>%1 no tiene la comprobación %2.</translation>
    </message>
    <message>
        <source>%1 has changed. Open it again.</source>
        <translation>%1 ha cambiado. Ábralo de nuevo.</translation>
    </message>
    <message>
        <source>Proposed checks</source>
        <translation>Comprobaciones propuestas</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Fail today</source>
        <translation>Fallan hoy</translation>
    </message>
    <message>
        <source>Never empty</source>
        <translation>Nunca vacía</translation>
    </message>
    <message>
        <source>Never negative</source>
        <translation>Nunca negativa</translation>
    </message>
    <message>
        <source>A date, written as yyyymmdd</source>
        <translation>Una fecha, escrita como aaaammdd</translation>
    </message>
    <message>
        <source>Not in the future</source>
        <translation>No en el futuro</translation>
    </message>
    <message numerus="yes">
        <source>Only its %Ln present value(s)</source>
        <translation>
            <numerusform>Solo su %Ln valor actual</numerusform>
            <numerusform>Solo sus %Ln valores actuales</numerusform>
        </translation>
    </message>
    <message>
        <source>the first %1 characters of %2</source>
        <translation>los primeros %1 caracteres de %2</translation>
    </message>
    <message>
        <source>%1 from character %2 on</source>
        <translation>%1 desde el carácter %2</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 no es un número entero</translation>
    </message>
    <message>
        <source>%1 is not a number like the others</source>
        <translation>%1 no es un número como los demás</translation>
    </message>
    <message>
        <source>%1 is not a date like the others</source>
        <translation>%1 no es una fecha como las demás</translation>
    </message>
    <message>
        <source>%1 does not fit %2</source>
        <translation>%1 no encaja en %2</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>the record %1: %2</source>
        <translation>el registro %1: %2</translation>
    </message>
    <message>
        <source>No record fails a check or is rescued, so %1 has only the header.</source>
        <translation>Ningún registro falla una comprobación ni se rescata, así que %1 solo tiene el encabezado.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln record(s) for their sender in %1.</source>
        <translation>
            <numerusform>Se guardó %Ln registro para su remitente en %1.</numerusform>
            <numerusform>Se guardaron %Ln registros para su remitente en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the source itself. Choose another name.</source>
        <translation>%1 es el propio origen. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Over %1 records fail one check, which is too many to send back one by one.</source>
        <translation>Más de %1 registros fallan una comprobación, demasiados para devolverlos uno a uno.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is empty in %Ln record(s), or %2. Earlier it was in at most %3.</source>
        <translation>
            <numerusform>%1 está vacía en %Ln registro, o el %2. Antes lo estaba como mucho en el %3.</numerusform>
            <numerusform>%1 está vacía en %Ln registros, o el %2. Antes lo estaba como mucho en el %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>filled</source>
        <translation>con valor</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>%1 is %2 throughout. Earlier it had %3 values.</source>
        <translation>%1 es siempre %2. Antes tenía %3 valores.</translation>
    </message>
    <message>
        <source>many</source>
        <translation>muchos</translation>
    </message>
    <message>
        <source>%1 is typically %2 now, and was %3 in the last delivery. Check its unit.</source>
        <translation>%1 suele ser ahora %2, y era %3 en la última entrega. Compruebe su unidad.</translation>
    </message>
    <message>
        <source>%1 of the numbers in %2 are negative, against %3 in the last delivery. Check their sign.</source>
        <translation>El %1 de los números de %2 son negativos, frente al %3 en la última entrega. Compruebe su signo.</translation>
    </message>
    <message>
        <source>The dates of %1 lie around %2, and lay around %3 in the last delivery.</source>
        <translation>Las fechas de %1 rondan %2, y rondaban %3 en la última entrega.</translation>
    </message>
    <message>
        <source>%1 has many values now, such as %2. Earlier it had only %3.</source>
        <translation>%1 tiene ahora muchos valores, como %2. Antes solo tenía %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has the new value %2 in %Ln record(s). Earlier it had only %3.</source>
        <translation>
            <numerusform>%1 tiene el valor nuevo %2 en %Ln registro. Antes solo tenía %3.</numerusform>
            <numerusform>%1 tiene el valor nuevo %2 en %Ln registros. Antes solo tenía %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the values in %2 are written like %3. Earlier they were written like %4.</source>
        <translation>El %1 de los valores de %2 se escriben como %3. Antes se escribían como %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 repeats in %Ln record(s), or %2. Earlier it did in at most %3.</source>
        <translation>
            <numerusform>%1 se repite en %Ln registro, o el %2. Antes, como mucho en el %3.</numerusform>
            <numerusform>%1 se repite en %Ln registros, o el %2. Antes, como mucho en el %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>first of its kind</source>
        <translation>primera aparición</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>repetido</translation>
    </message>
    <message numerus="yes">
        <source>The file has %Ln record(s). Earlier deliveries had %1.</source>
        <translation>
            <numerusform>El archivo tiene %Ln registro. Las entregas anteriores tenían %1.</numerusform>
            <numerusform>El archivo tiene %Ln registros. Las entregas anteriores tenían %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 records, against %2</source>
        <translation>%1 registros, frente a %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), or %1, repeat another in every value. Earlier at most %2 did.</source>
        <translation>
            <numerusform>%Ln registro, o el %1, repite otro en todos sus valores. Antes, como mucho el %2.</numerusform>
            <numerusform>%Ln registros, o el %1, repiten otro en todos sus valores. Antes, como mucho el %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>About %1 of the records came in %2 already. Earlier deliveries shared at most %3.</source>
        <translation>Cerca del %1 de los registros ya vino en %2. Las entregas anteriores compartían como mucho el %3.</translation>
    </message>
    <message>
        <source>%1 is new, and %2 is gone. It looks like the same column under another name.</source>
        <translation>%1 es nueva, y falta %2. Parece la misma columna con otro nombre.</translation>
    </message>
    <message>
        <source>%1 and %2 seem to have changed places: each is like the other in the last delivery.</source>
        <translation>%1 y %2 parecen intercambiadas: cada una es como la otra en la última entrega.</translation>
    </message>
    <message>
        <source>%1 and below</source>
        <translation>%1 o menos</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>others</source>
        <translation>otros</translation>
    </message>
    <message>
        <source>A required check names a value of a masked column, which would be written down. Leave the value out.</source>
        <translation>Una comprobación obligatoria nombra un valor de una columna enmascarada, que quedaría guardado. Quite el valor.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln check(s) name a value of a masked column, and are left out.</source>
        <translation>
            <numerusform>%Ln comprobación nombra un valor de una columna enmascarada y se omite.</numerusform>
            <numerusform>%Ln comprobaciones nombran un valor de una columna enmascarada y se omiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>this quote is not closed.</source>
        <translation>esta comilla no se cierra.</translation>
    </message>
    <message>
        <source>%1 is out of place.</source>
        <translation>%1 está fuera de lugar.</translation>
    </message>
    <message>
        <source>this bracket is not closed.</source>
        <translation>este paréntesis no se cierra.</translation>
    </message>
    <message>
        <source>it ends too soon.</source>
        <translation>termina antes de tiempo.</translation>
    </message>
    <message>
        <source>it is too long.</source>
        <translation>es demasiado larga.</translation>
    </message>
    <message>
        <source>%1(…) is a check by itself.</source>
        <translation>%1(…) es una comprobación por sí sola.</translation>
    </message>
    <message>
        <source>a column is missing.</source>
        <translation>falta una columna.</translation>
    </message>
    <message>
        <source>write references(column, table.column).</source>
        <translation>escriba references(columna, tabla.columna).</translation>
    </message>
    <message>
        <source>The rule %1 does not parse at character %2: %3</source>
        <translation>La regla %1 no se entiende en el carácter %2: %3</translation>
    </message>
    <message>
        <source>Remove the check</source>
        <translation>Quitar la comprobación</translation>
    </message>
    <message>
        <source>the files</source>
        <translation>los archivos</translation>
    </message>
    <message>
        <source>%1 has yet to land.</source>
        <translation>%1 aún no se ha cargado.</translation>
    </message>
    <message>
        <source>the table itself gives %1 its values.</source>
        <translation>la propia tabla da a %1 sus valores.</translation>
    </message>
    <message>
        <source>%1 requires %2, which %3 does not meet (%4).</source>
        <translation>%1 exige %2, que %3 no cumple (%4).</translation>
    </message>
    <message>
        <source>Land it this once</source>
        <translation>Cargar solo esta vez</translation>
    </message>
    <message>
        <source>The table&apos;s checks were changed, and hold from its next load on.</source>
        <translation>Las comprobaciones de la tabla cambiaron y rigen desde su próxima carga.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot become %2 as it is: %Ln value(s) might not keep their meaning, such as %3. They can be moved to _rescued, and leave NULL.</source>
        <translation>
            <numerusform>%1 no puede pasar a %2 tal cual: %Ln valor podría perder su significado, como %3. Se pueden mover a _rescued y dejar NULL.</numerusform>
            <numerusform>%1 no puede pasar a %2 tal cual: %Ln valores podrían perder su significado, como %3. Se pueden mover a _rescued y dejar NULL.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Rescatarlos</translation>
    </message>
    <message>
        <source>%1 has no rebuild that could be undone.</source>
        <translation>%1 no tiene ninguna reconstrucción que deshacer.</translation>
    </message>
    <message>
        <source>The rebuild cannot be undone, because %1 was renamed or dropped since, or had a type that Ingot does not give.</source>
        <translation>La reconstrucción no se puede deshacer, porque %1 se renombró o eliminó después, o tenía un tipo que Ingot no asigna.</translation>
    </message>
    <message>
        <source>The rebuild cannot be undone, because %1 now holds %2, which does not fit %3.</source>
        <translation>La reconstrucción no se puede deshacer, porque %1 contiene ahora %2, que no encaja en %3.</translation>
    </message>
    <message>
        <source>not judged: %1</source>
        <translation>sin evaluar: %1</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>se cumple</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) fail</source>
        <translation>
            <numerusform>falla %Ln fila</numerusform>
            <numerusform>fallan %Ln filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) repeat %1</source>
        <translation>
            <numerusform>%Ln fila repite %1</numerusform>
            <numerusform>%Ln filas repiten %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln valor</numerusform>
            <numerusform>%Ln valores</numerusform>
        </translation>
    </message>
    <message>
        <source>Check %1: %2</source>
        <translation>Comprobación %1: %2</translation>
    </message>
    <message>
        <source>%1 is the same as in another record</source>
        <translation>%1 es igual que en otro registro</translation>
    </message>
    <message>
        <source>%1 is not found in %2</source>
        <translation>%1 no se encuentra en %2</translation>
    </message>
    <message>
        <source>%1 is not a date</source>
        <translation>%1 no es una fecha</translation>
    </message>
    <message>
        <source>it should hold that %1</source>
        <translation>debería cumplirse que %1</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 está vacío</translation>
    </message>
    <message>
        <source>%1 is none of %2</source>
        <translation>%1 no es ninguno de %2</translation>
    </message>
    <message>
        <source>%1 lies in the future</source>
        <translation>%1 está en el futuro</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 es negativo</translation>
    </message>
    <message>
        <source>As whole rows: %1 added, %2 removed, %3 unchanged</source>
        <translation>Como filas enteras: %1 añadidas, %2 quitadas, %3 sin cambios</translation>
    </message>
    <message>
        <source>By %1: %2 added, %3 removed, %4 changed, %5 unchanged</source>
        <translation>Por %1: %2 añadidas, %3 quitadas, %4 cambiadas, %5 sin cambios</translation>
    </message>
    <message>
        <source>Only %1 has %2, which is not compared.</source>
        <translation>Solo %1 tiene %2, que no se compara.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) repeat. Their equal rows are paired first, and the others in their order.</source>
        <translation>
            <numerusform>%Ln clave se repite. Primero se emparejan las filas iguales, y las demás por su orden.</numerusform>
            <numerusform>%Ln claves se repiten. Primero se emparejan las filas iguales, y las demás por su orden.</numerusform>
        </translation>
    </message>
    <message>
        <source>added</source>
        <translation>añadida</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>quitada</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>cambiada</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Se cumple</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Falla</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sin evaluar</translation>
    </message>
    <message>
        <source>Unlike earlier deliveries</source>
        <translation>Distinto de las entregas anteriores</translation>
    </message>
    <message>
        <source>%1 is redacted in %2, so a change in it does not show.</source>
        <translation>%1 está tachada en %2, así que un cambio en ella no se ve.</translation>
    </message>
    <message>
        <source>%1 is compared by its hashes, which agree only under the same mask key.</source>
        <translation>%1 se compara por sus hashes, que solo coinciden con la misma clave de máscara.</translation>
    </message>
    <message>
        <source>%1 is compared as text, because it is %2 in A and %3 in B.</source>
        <translation>%1 se compara como texto, porque es %2 en A y %3 en B.</translation>
    </message>
    <message numerus="yes">
        <source>In load %1, %2 failed for %Ln row(s). As the tables are now, it fails for %3.</source>
        <translation>
            <numerusform>En la carga %1, %2 falló en %Ln fila. Tal como están ahora las tablas, falla en %3.</numerusform>
            <numerusform>En la carga %1, %2 falló en %Ln filas. Tal como están ahora las tablas, falla en %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>No record shows why load %1 did not land. %2</source>
        <translation>Ningún registro muestra por qué no entró la carga %1. %2</translation>
    </message>
    <message>
        <source>No faulty record could be found, so %1 has only the header.</source>
        <translation>No se encontró ningún registro defectuoso, así que %1 solo tiene el encabezado.</translation>
    </message>
    <message>
        <source>Load %1 did not get as far as reading its file.</source>
        <translation>La carga %1 no llegó a leer su archivo.</translation>
    </message>
    <message>
        <source>%1 cannot become %2: a row whose value does not fit has another rescued value of it already. Correct that row first.</source>
        <translation>%1 no puede pasar a %2: una fila cuyo valor no encaja ya tiene otro valor rescatado de esa columna. Corrija antes esa fila.</translation>
    </message>
    <message>
        <source>These have their types and values back: %1.</source>
        <translation>Estas recuperaron sus tipos y valores: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) did not get their old spelling back, because their rows were changed or removed since.</source>
        <translation>
            <numerusform>%Ln valor no recuperó su escritura anterior, porque sus filas se cambiaron o quitaron después.</numerusform>
            <numerusform>%Ln valores no recuperaron su escritura anterior, porque sus filas se cambiaron o quitaron después.</numerusform>
        </translation>
    </message>
    <message>
        <source>This machine has no cron. Install its package, and try again.</source>
        <translation>Este equipo no tiene cron. Instale su paquete e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>crontab refused: %1</source>
        <translation>crontab lo rechazó: %1</translation>
    </message>
    <message>
        <source>Map them so</source>
        <translation>Asignarlas así</translation>
    </message>
    <message>
        <source>%1 has other names for its columns. These look alike: %2.</source>
        <translation>%1 da otros nombres a sus columnas. Estas se parecen: %2.</translation>
    </message>
    <message>
        <source>These find no place, and would be left out: %1.</source>
        <translation>Estas no tienen sitio y se omitirían: %1.</translation>
    </message>
    <message>
        <source>No local port could be opened for the SSH tunnel: %1</source>
        <translation>No se pudo abrir un puerto local para el túnel SSH: %1</translation>
    </message>
    <message>
        <source>%1 is not an SSH host. Write it as [USER@]HOST[:PORT], or give a name from ~/.ssh/config.</source>
        <translation>%1 no es un host SSH. Escríbalo como [USUARIO@]HOST[:PUERTO], o indique un nombre de ~/.ssh/config.</translation>
    </message>
    <message>
        <source>ssh reached %1, but no database answers at %2 from there. Check the host and the port, as %1 sees them, and that it allows forwarding. %3</source>
        <translation>ssh llegó a %1, pero desde allí ninguna base de datos responde en %2. Compruebe el host y el puerto, tal como los ve %1, y que permita el reenvío. %3</translation>
    </message>
    <message>
        <source>ssh says: %1</source>
        <translation>ssh dice: %1</translation>
    </message>
    <message>
        <source>A tunnel needs the program ssh, which was not found. Install openssh-client.</source>
        <translation>Un túnel necesita el programa ssh, que no se encontró. Instale openssh-client.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so someone may be posing as it. Ask its administrator before you trust the new key. For the details, run: %2</source>
        <translation>La clave de host de %1 ha cambiado, así que alguien podría estar suplantándolo. Consulte a su administrador antes de confiar en la nueva clave. Para ver los detalles, ejecute: %2</translation>
    </message>
    <message>
        <source>The host key of %1 is not known yet. Check it and accept it once in a terminal, with: %2</source>
        <translation>La clave de host de %1 aún no se conoce. Compruébela y acéptela una vez en un terminal, con: %2</translation>
    </message>
    <message>
        <source>%1 refused the SSH login. Ingot cannot ask for a password or a passphrase, so use a key, and add it to your agent with ssh-add. To try it, run: %2</source>
        <translation>%1 rechazó el inicio de sesión SSH. Ingot no puede pedir una contraseña ni una frase de paso, así que use una clave y añádala a su agente con ssh-add. Para probarlo, ejecute: %2</translation>
    </message>
    <message>
        <source>The SSH tunnel through %1 could not be opened.</source>
        <translation>No se pudo abrir el túnel SSH a través de %1.</translation>
    </message>
    <message>
        <source>An SSH tunnel leads to one server. Name only one host.</source>
        <translation>Un túnel SSH lleva a un solo servidor. Indique un único host.</translation>
    </message>
    <message>
        <source>%1 has over %2 different names of elements and attributes, by line %3. Write names that are data as values, or split the file.</source>
        <translation>%1 tiene más de %2 nombres distintos de elementos y atributos hasta la línea %3. Escriba como valores los nombres que sean datos, o divida el archivo.</translation>
    </message>
    <message>
        <source>The database declares that %1 together refer to %2 of %3.</source>
        <translation>La base de datos declara que %1 juntas remiten a %2 de %3.</translation>
    </message>
    <message>
        <source>as declared</source>
        <translation>según lo declarado</translation>
    </message>
    <message>
        <source>%1, and declared as a key</source>
        <translation>%1, y declarada como clave</translation>
    </message>
    <message>
        <source>The bucket keeps versions, so the files that were deleted from %1 can still be read. Delete their earlier versions too.</source>
        <translation>El bucket conserva versiones, así que los archivos borrados de %1 aún pueden leerse. Borre también sus versiones anteriores.</translation>
    </message>
    <message>
        <source>A lake is a folder, or an address that starts with s3://.</source>
        <translation>Un lago es una carpeta o una dirección que empieza por s3://.</translation>
    </message>
    <message>
        <source>Scripts read files on this disk, and the source of %1 is elsewhere.</source>
        <translation>Los scripts leen archivos de este disco, y el origen de %1 está en otro lugar.</translation>
    </message>
    <message>
        <source>The rows that share the last value of %1, or have none, can no longer be told from new ones: their columns have changed, or they are over %2 and have changed. Upsert by a key instead.</source>
        <translation>Las filas que comparten el último valor de %1, o no tienen ninguno, ya no se distinguen de las nuevas: sus columnas cambiaron, o son más de %2 y cambiaron. Use un upsert por clave.</translation>
    </message>
    <message>
        <source>The values of %1 cannot tell which rows are new. Choose another column.</source>
        <translation>Los valores de %1 no permiten saber qué filas son nuevas. Elija otra columna.</translation>
    </message>
    <message>
        <source>The source has no column %1 to tell new rows by. Its columns are: %2.</source>
        <translation>El origen no tiene una columna %1 con la que distinguir las filas nuevas. Sus columnas son: %2.</translation>
    </message>
    <message>
        <source>%1 is masked, so its last value cannot be kept to tell new rows by.</source>
        <translation>%1 está enmascarada, así que su último valor no puede guardarse para distinguir las filas nuevas.</translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln row(s) came into the source with %1 below the last load&apos;s mark, and did not land. An upsert that lands all again takes them.</source>
        <translation>
            <numerusform>Al menos %Ln fila llegó al origen con %1 por debajo de la marca de la última carga, y no se cargó. Un upsert que lo cargue todo de nuevo la recoge.</numerusform>
            <numerusform>Al menos %Ln filas llegaron al origen con %1 por debajo de la marca de la última carga, y no se cargaron. Un upsert que lo cargue todo de nuevo las recoge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Among the rows at the last load&apos;s mark, some have gone and others have come. Without a primary key, a row that was edited lands as a new one.</source>
        <translation>De las filas en la marca de la última carga, unas desaparecieron y otras llegaron. Sin clave primaria, una fila editada se carga como nueva.</translation>
    </message>
    <message>
        <source>A MySQL address has the form mysql://USER@HOST:PORT/DATABASE, and may end in socket=, ssl-ca=, and ssl-mode= with disabled, preferred or verify_identity.</source>
        <translation>Una dirección de MySQL tiene la forma mysql://USUARIO@HOST:PUERTO/BASE, y puede acabar en socket=, ssl-ca= y ssl-mode= con disabled, preferred o verify_identity.</translation>
    </message>
    <message>
        <source>The mark of the last load cannot be read. Undo that load.</source>
        <translation>No se puede leer la marca de la última carga. Deshaga esa carga.</translation>
    </message>
    <message>
        <source>A row has the wrong number of values.</source>
        <translation>Una fila tiene un número de valores incorrecto.</translation>
    </message>
    <message>
        <source>The query must be one SELECT, with every bracket, quote and comment closed, and no backslash before a quote. Look at character %1.</source>
        <translation>La consulta debe ser un solo SELECT, con todos los paréntesis, comillas y comentarios cerrados, y sin barra invertida ante una comilla. Mire el carácter %1.</translation>
    </message>
    <message>
        <source>It has no columns.</source>
        <translation>No tiene columnas.</translation>
    </message>
    <message>
        <source>%1 holds no table.</source>
        <translation>%1 no contiene ninguna tabla.</translation>
    </message>
    <message>
        <source>%1 does not name one table that this login may read. Choose among: %2</source>
        <translation>%1 no designa una sola tabla que este usuario pueda leer. Elija entre: %2</translation>
    </message>
    <message>
        <source>Only the first %1 rows of %2 were looked at, so what is said of it holds for that sample. A load reads all rows.</source>
        <translation>Solo se examinaron las primeras %1 filas de %2, así que lo dicho vale para esa muestra. Una carga lee todas las filas.</translation>
    </message>
    <message>
        <source>The source database could not be read: %1</source>
        <translation>No se pudo leer la base de datos de origen: %1</translation>
    </message>
    <message>
        <source>It has sent nothing for %1 seconds.</source>
        <translation>No ha enviado nada en %1 segundos.</translation>
    </message>
    <message>
        <source>%1 was emptied, replaced or altered in the source after the reading began, so its rows may be incomplete. Load it again.</source>
        <translation>%1 se vació, se sustituyó o se modificó en el origen después de empezar la lectura, por lo que pueden faltar filas. Vuelva a cargarla.</translation>
    </message>
    <message>
        <source>The source counts %1 rows, but sent %2. Its rows change while they are read, or the query gives other rows each time.</source>
        <translation>El origen cuenta %1 filas, pero envió %2. Sus filas cambian mientras se leen, o la consulta da otras cada vez.</translation>
    </message>
    <message>
        <source>This database gives no snapshot, so rows that changed while they were read may be of different moments.</source>
        <translation>Esta base de datos no ofrece instantáneas, así que las filas que cambiaron durante la lectura pueden ser de momentos distintos.</translation>
    </message>
    <message>
        <source>The connection to the source broke, so %1 was read at a later moment than the tables before it.</source>
        <translation>La conexión con el origen se cortó, así que %1 se leyó en un momento posterior al de las tablas anteriores.</translation>
    </message>
    <message>
        <source>Reading %1: %2 rows so far</source>
        <translation>Leyendo %1: %2 filas hasta ahora</translation>
    </message>
    <message>
        <source>it holds fewer records than its header counts</source>
        <translation>contiene menos registros de los que cuenta su cabecera</translation>
    </message>
    <message>
        <source>its header does not match its records</source>
        <translation>su cabecera no coincide con sus registros</translation>
    </message>
    <message numerus="yes">
        <source>%1: asterisks stand for a number that was missing or too wide, and land as NULL in %Ln record(s).</source>
        <translation>
            <numerusform>%1: los asteriscos representan un número ausente o demasiado ancho, y se cargan como NULL en %Ln registro.</numerusform>
            <numerusform>%1: los asteriscos representan un número ausente o demasiado ancho, y se cargan como NULL en %Ln registros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are marked as deleted, and are left out.</source>
        <translation>
            <numerusform>%Ln fila está marcada como borrada y se omite.</numerusform>
            <numerusform>%Ln filas están marcadas como borradas y se omiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>the column %1 has an unknown type</source>
        <translation>la columna %1 tiene un tipo desconocido</translation>
    </message>
    <message>
        <source>%1 keeps its long values in a .%2 file of the same name, which is missing. Put that beside it.</source>
        <translation>%1 guarda sus valores largos en un archivo .%2 del mismo nombre, que falta. Póngalo a su lado.</translation>
    </message>
    <message>
        <source>it lacks a value that its table points to</source>
        <translation>le falta un valor al que apunta su tabla</translation>
    </message>
    <message>
        <source>Line %1 of %2 has a backslash, whose meaning depends on the database that wrote it. Name that in a first line: -- MySQL, -- PostgreSQL, -- SQL Server or -- SQLite.</source>
        <translation>La línea %1 de %2 tiene una barra invertida, cuyo sentido depende de la base de datos que la escribió. Indíquela en una primera línea: -- MySQL, -- PostgreSQL, -- SQL Server o -- SQLite.</translation>
    </message>
    <message>
        <source>The dump leaves it to its database to fill these columns, so they do not land: %1.</source>
        <translation>El volcado deja que su base de datos rellene estas columnas, así que no se cargan: %1.</translation>
    </message>
    <message>
        <source>Some rows of the table %1 in %2 leave it to their database to fill %3, and Ingot runs nothing in a dump. Restore it in its database, and dump that.</source>
        <translation>Algunas filas de la tabla %1 en %2 dejan que su base de datos rellene %3, e Ingot no ejecuta nada de un volcado. Restáurelo en su base de datos y vuelque esa.</translation>
    </message>
    <message>
        <source>The dump lets its database choose among rows with the same key. Here all of them land.</source>
        <translation>El volcado deja que su base de datos elija entre filas con la misma clave. Aquí se cargan todas.</translation>
    </message>
    <message>
        <source>Line %1 calls code that may change rows. It is not run, and the rows land as written.</source>
        <translation>La línea %1 llama a código que puede cambiar filas. No se ejecuta, y las filas se cargan tal como están escritas.</translation>
    </message>
    <message>
        <source>%1 defines over %2 columns and keys, or over %3 columns in a table. Dump fewer tables.</source>
        <translation>%1 define más de %2 columnas y claves, o más de %3 columnas en una tabla. Vuelque menos tablas.</translation>
    </message>
    <message>
        <source>Only running line %1 of %2 would show what the table %3 holds, and Ingot runs nothing in a dump. Restore it in its database, and dump that.</source>
        <translation>Solo ejecutar la línea %1 de %2 mostraría lo que contiene la tabla %3, e Ingot no ejecuta nada de un volcado. Restáurelo en su base de datos y vuelque esa.</translation>
    </message>
    <message>
        <source>%1 seems to be cut short: it lacks the %2 that line %3 calls for. Get a fresh copy of it, or add that if you know that it is whole.</source>
        <translation>%1 parece cortado: le falta el %2 que pide la línea %3. Consiga otra copia, o añádalo si sabe que está completo.</translation>
    </message>
    <message>
        <source>it ends inside the statement that starts in line %1</source>
        <translation>acaba dentro de la sentencia que empieza en la línea %1</translation>
    </message>
    <message numerus="yes">
        <source>line %1 has %Ln value(s) instead of %2</source>
        <translation>
            <numerusform>la línea %1 tiene %Ln valor en vez de %2</numerusform>
            <numerusform>la línea %1 tiene %Ln valores en vez de %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 changes its encoding in line %2. Dump each database by itself.</source>
        <translation>%1 cambia de codificación en la línea %2. Vuelque cada base de datos por separado.</translation>
    </message>
    <message>
        <source>%1 is in the custom format of pg_dump, which Ingot does not read. Turn it into a script with: pg_restore --file dump.sql</source>
        <translation>%1 está en el formato custom de pg_dump, que Ingot no lee. Conviértalo en un script con: pg_restore --file dump.sql</translation>
    </message>
    <message>
        <source>line %1 cannot be read as SQL</source>
        <translation>la línea %1 no puede leerse como SQL</translation>
    </message>
    <message>
        <source>%1 has archives inside each other, over %2 deep. Unpack it first.</source>
        <translation>%1 tiene archivos comprimidos anidados a más de %2 niveles. Descomprímalo primero.</translation>
    </message>
    <message>
        <source>%1 has several tables. Name one with --from: %2.</source>
        <translation>%1 tiene varias tablas. Indique una con --from: %2.</translation>
    </message>
    <message>
        <source>Give either --from or --from-query, not both.</source>
        <translation>Indique --from o --from-query, no ambos.</translation>
    </message>
    <message>
        <source>%1 lies too deep. Does a link lead back to a folder above it?</source>
        <translation>%1 está a demasiada profundidad. ¿Algún enlace vuelve a una carpeta superior?</translation>
    </message>
    <message>
        <source>%1 cannot be read as %2: %3</source>
        <translation>%1 no puede leerse como %2: %3</translation>
    </message>
    <message>
        <source>its reader did not come to an end.</source>
        <translation>su lector no llegó a terminar.</translation>
    </message>
    <message>
        <source>The catalog beside the file cannot be read, so there are no value labels: %1</source>
        <translation>No se puede leer el catálogo junto al archivo, así que no hay etiquetas de valores: %1</translation>
    </message>
    <message>
        <source>Linked and virtual tables have no records of their own in the file, and are left out: %1.</source>
        <translation>Las tablas vinculadas y virtuales no tienen registros propios en el archivo, y se omiten: %1.</translation>
    </message>
    <message>
        <source>Views and queries are not run, and are left out: %1.</source>
        <translation>Las vistas y consultas no se ejecutan, y se omiten: %1.</translation>
    </message>
    <message>
        <source>The file does not state its encoding, and is read as %1.</source>
        <translation>El archivo no indica su codificación, y se lee como %1.</translation>
    </message>
    <message>
        <source>Read it as %1</source>
        <translation>Leerlo como %1</translation>
    </message>
    <message>
        <source>The file counts %1 records in this table, but holds %2, which are all taken. It may not have been closed properly.</source>
        <translation>El archivo cuenta %1 registros en esta tabla, pero contiene %2, que se toman todos. Quizá no se cerró bien.</translation>
    </message>
    <message>
        <source>The column %1 is a formula whose values are not in the file, and is left out.</source>
        <translation>La columna %1 es una fórmula cuyos valores no están en el archivo, y se omite.</translation>
    </message>
    <message>
        <source>%1 needs the program ingot-tables, which is missing. Install Ingot again.</source>
        <translation>%1 necesita el programa ingot-tables, que falta. Instale Ingot de nuevo.</translation>
    </message>
    <message>
        <source>%1 has over %2 tables, the most that one file may hold.</source>
        <translation>%1 tiene más de %2 tablas, el máximo para un archivo.</translation>
    </message>
    <message>
        <source>%1 holds deleted rows, which Ingot cannot tell from the others. Copy it with a DATA step in SAS, which drops them.</source>
        <translation>%1 contiene filas borradas que Ingot no distingue de las demás. Cópielo con un paso DATA en SAS, que las elimina.</translation>
    </message>
    <message>
        <source>%1 is not up to date without the %2 file beside it. Close the program that uses it, or make a whole copy with: sqlite3 FILE &quot;.backup copy.db&quot;</source>
        <translation>%1 no está al día sin el archivo %2 que lo acompaña. Cierre el programa que lo usa, o haga una copia completa con: sqlite3 ARCHIVO &quot;.backup copy.db&quot;</translation>
    </message>
    <message>
        <source>%1 is an encrypted %2 file, or is damaged. Save a copy without a password from the program that made it.</source>
        <translation>%1 es un archivo de %2 cifrado, o está dañado. Guarde una copia sin contraseña desde el programa que lo creó.</translation>
    </message>
    <message>
        <source>%1 is a Parquet or Arrow file, and this Ingot was built without Apache Arrow, which reads and writes those. Install the package ingot-parquet, or install micromamba and run ./dev build.</source>
        <translation>%1 es un archivo Parquet o Arrow, y este Ingot se compiló sin Apache Arrow, que los lee y escribe. Instale el paquete ingot-parquet, o instale micromamba y ejecute ./dev build.</translation>
    </message>
    <message>
        <source>Export it as CSV from the program that made it.</source>
        <translation>Expórtelo como CSV desde el programa que lo creó.</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet, and save it as xlsx.</source>
        <translation>Ábralo en una hoja de cálculo y guárdelo como xlsx.</translation>
    </message>
    <message>
        <source>Take the files out of it first.</source>
        <translation>Extraiga primero sus archivos.</translation>
    </message>
    <message>
        <source>It is encrypted, so decrypt it first.</source>
        <translation>Está cifrado, así que descífrelo primero.</translation>
    </message>
    <message>
        <source>Restore it on a server, and export its tables from there.</source>
        <translation>Restáurelo en un servidor y exporte sus tablas desde allí.</translation>
    </message>
    <message>
        <source>%1 is in the format %2, which Ingot does not read. %3</source>
        <translation>%1 está en el formato %2, que Ingot no lee. %3</translation>
    </message>
    <message>
        <source>%1 has over %2 styles. Open it in a spreadsheet, and save it as xlsx.</source>
        <translation>%1 tiene más de %2 estilos. Ábralo en una hoja de cálculo y guárdelo como xlsx.</translation>
    </message>
    <message>
        <source>the page ends in the middle of a table or a tag, on line %1</source>
        <translation>la página acaba en medio de una tabla o una etiqueta, en la línea %1</translation>
    </message>
    <message>
        <source>%1 has too many unclosed or different tags, by line %2. Open it in a spreadsheet, and save it as xlsx.</source>
        <translation>%1 tiene demasiadas etiquetas sin cerrar o distintas, hasta la línea %2. Ábralo en una hoja de cálculo y guárdelo como xlsx.</translation>
    </message>
    <message>
        <source>%1 nests its tables deeper than %2 levels. Open it in a spreadsheet, and save it as xlsx.</source>
        <translation>%1 anida sus tablas a más de %2 niveles. Ábralo en una hoja de cálculo y guárdelo como xlsx.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) only lay out the page, and do not land. To land the first, choose the sheet &apos;layout 1&apos;.</source>
        <translation>
            <numerusform>%Ln tabla solo maqueta la página y no se carga. Para cargarla, elija la hoja &apos;layout 1&apos;.</numerusform>
            <numerusform>%Ln tablas solo maquetan la página y no se cargan. Para cargar la primera, elija la hoja &apos;layout 1&apos;.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a web page without a table of data. Open it in a browser: it may be a message from the server.</source>
        <translation>%1 es una página web sin tabla de datos. Ábrala en un navegador: puede ser un mensaje del servidor.</translation>
    </message>
    <message>
        <source>%1 holds no table, and only points to other files, such as %2. Load those, or open it in a spreadsheet and save it as xlsx.</source>
        <translation>%1 no contiene ninguna tabla y solo apunta a otros archivos, como %2. Cargue esos, o ábralo en una hoja de cálculo y guárdelo como xlsx.</translation>
    </message>
    <message>
        <source>The page has no end tag. Its tables are whole, but more may have followed them.</source>
        <translation>La página no tiene etiqueta de cierre. Sus tablas están completas, pero puede que las siguieran otras.</translation>
    </message>
    <message>
        <source>%1 has over %2 tables. Split it.</source>
        <translation>%1 tiene más de %2 tablas. Divídalo.</translation>
    </message>
    <message>
        <source>%1 cannot be masked, because the names of its folders show its values.</source>
        <translation>%1 no puede enmascararse, porque los nombres de sus carpetas muestran sus valores.</translation>
    </message>
    <message>
        <source>The column %1 differs from what the folders say about it. Rename it, so that both land.</source>
        <translation>La columna %1 difiere de lo que dicen las carpetas. Cámbiele el nombre para que se carguen ambas.</translation>
    </message>
    <message>
        <source>Rename it</source>
        <translation>Renombrarla</translation>
    </message>
    <message>
        <source>Ingot does not read addresses that start with %1. It reads %2.</source>
        <translation>Ingot no lee direcciones que empiezan por %1. Lee %2.</translation>
    </message>
    <message>
        <source>a list of headers such as &quot;Name: value&quot;</source>
        <translation>una lista de cabeceras como &quot;Nombre: valor&quot;</translation>
    </message>
    <message>
        <source>%1 needs the variable %2, which is not set.</source>
        <translation>%1 necesita la variable %2, que no está definida.</translation>
    </message>
    <message>
        <source>through the SSH host %1: %2</source>
        <translation>a través del host SSH %1: %2</translation>
    </message>
    <message>
        <source>No original is kept of a database.</source>
        <translation>De una base de datos no se conserva el original.</translation>
    </message>
    <message>
        <source>Load %1 came from a database, which cannot be read as it was then.</source>
        <translation>La carga %1 vino de una base de datos, que no puede leerse como estaba entonces.</translation>
    </message>
    <message>
        <source>%1 has changed meanwhile. Try again.</source>
        <translation>%1 ha cambiado entretanto. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Only a database can be asked for its new rows alone.</source>
        <translation>Solo a una base de datos se le pueden pedir únicamente sus filas nuevas.</translation>
    </message>
    <message>
        <source>A load of only the new rows would replace all the others. Append or upsert them.</source>
        <translation>Una carga de solo las filas nuevas reemplazaría todas las demás. Añádalas o use un upsert.</translation>
    </message>
    <message>
        <source>The loads of %1 into %2 have changed while it was read. Try again.</source>
        <translation>Las cargas de %1 en %2 cambiaron mientras se leía. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>%1 has no new rows since load %2.</source>
        <translation>%1 no tiene filas nuevas desde la carga %2.</translation>
    </message>
    <message>
        <source>Load %1 cannot be verified: %2 no longer gives the same rows in the same order. It gave %3 then, and gives %4 now.</source>
        <translation>La carga %1 no puede verificarse: %2 ya no da las mismas filas en el mismo orden. Dio %3 entonces y da %4 ahora.</translation>
    </message>
    <message>
        <source>%1, of which %2 had landed before</source>
        <translation>%1, de las que %2 ya se habían cargado</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de datos</translation>
    </message>
    <message>
        <source>Rows by its own count</source>
        <translation>Filas según su recuento</translation>
    </message>
    <message>
        <source>New rows up to</source>
        <translation>Filas nuevas hasta</translation>
    </message>
    <message>
        <source>%1 is packed in a way that Ingot does not read (%2). Unpack it first.</source>
        <translation>%1 está comprimido de un modo que Ingot no lee (%2). Descomprímalo primero.</translation>
    </message>
    <message>
        <source>%1 is a table of %2, whose files also hold rows that were deleted or replaced. Export its current rows as Parquet, and load those.</source>
        <translation>%1 es una tabla de %2, cuyos archivos también contienen filas borradas o reemplazadas. Exporte sus filas actuales como Parquet y cargue esas.</translation>
    </message>
    <message>
        <source>S3 needs credentials, and neither the environment nor the profile %1 has keys. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE. For a role or single sign-on, this prints them: aws configure export-credentials --format env</source>
        <translation>S3 necesita credenciales, y ni el entorno ni el perfil %1 tienen claves. Defina AWS_ACCESS_KEY_ID y AWS_SECRET_ACCESS_KEY, o AWS_PROFILE. Para un rol o inicio de sesión único, esto las muestra: aws configure export-credentials --format env</translation>
    </message>
    <message>
        <source>%1 is not the name of a bucket or of a region.</source>
        <translation>%1 no es el nombre de un bucket ni de una región.</translation>
    </message>
    <message>
        <source>it is not a bucket&apos;s listing</source>
        <translation>no es el listado de un bucket</translation>
    </message>
    <message>
        <source>a file in a bucket can have at most 5 GB</source>
        <translation>un archivo en un bucket puede tener como máximo 5 GB</translation>
    </message>
    <message>
        <source>%1 answers with status %2, so the next try is in %3.</source>
        <translation>%1 responde con el estado %2, así que el próximo intento será en %3.</translation>
    </message>
    <message>
        <source>%1 answers with status %2, and asks for a wait of %3 s. Try again then.</source>
        <translation>%1 responde con el estado %2 y pide esperar %3 s. Inténtelo de nuevo entonces.</translation>
    </message>
    <message>
        <source>%1 answers with status %2.</source>
        <translation>%1 responde con el estado %2.</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>El servidor dice: %1</translation>
    </message>
    <message>
        <source>%1 has another shape or other columns than the pages before it, so they cannot be joined.</source>
        <translation>%1 tiene otra forma u otras columnas que las páginas anteriores, así que no pueden unirse.</translation>
    </message>
    <message>
        <source>%1 is one of several pages, but only pages of JSON or of text can be joined.</source>
        <translation>%1 es una de varias páginas, pero solo pueden unirse páginas de JSON o de texto.</translation>
    </message>
    <message>
        <source>%1 cannot be listed, since the web has no folders. Name each file.</source>
        <translation>%1 no puede listarse, porque la web no tiene carpetas. Indique cada archivo.</translation>
    </message>
    <message>
        <source>The server does not let you read %1.</source>
        <translation>El servidor no le permite leer %1.</translation>
    </message>
    <message>
        <source>%1 does not offer the kind of host key that is known for it, or no cipher that Ingot has. For the details, run: %2</source>
        <translation>%1 no ofrece el tipo de clave de host que se le conoce, o ningún cifrado que tenga Ingot. Para más detalles, ejecute: %2</translation>
    </message>
    <message>
        <source>Only an RSA host key is known for %1, which Ingot cannot use with a recent server. Add its Ed25519 or ECDSA key to known_hosts, with: %2</source>
        <translation>De %1 solo se conoce una clave de host RSA, que Ingot no puede usar con un servidor reciente. Añada su clave Ed25519 o ECDSA a known_hosts, con: %2</translation>
    </message>
    <message>
        <source>%1 refused the password.</source>
        <translation>%1 rechazó la contraseña.</translation>
    </message>
    <message>
        <source>Ingot cannot use an RSA key with a recent server. Make another with ssh-keygen -t ed25519.</source>
        <translation>Ingot no puede usar una clave RSA con un servidor reciente. Cree otra con ssh-keygen -t ed25519.</translation>
    </message>
    <message>
        <source>SFTP needs the program %1, which was not found. Install openssh-client.</source>
        <translation>SFTP necesita el programa %1, que no se encontró. Instale openssh-client.</translation>
    </message>
    <message>
        <source>Your SSH configuration reaches %1 through another host, which SFTP in Ingot cannot do. Forward a port with ssh -L, and use that.</source>
        <translation>Su configuración de SSH llega a %1 a través de otro host, lo que SFTP en Ingot no puede hacer. Reenvíe un puerto con ssh -L y use ese.</translation>
    </message>
    <message>
        <source>%1 has stalled for %2 s. Try again, or allow more time with INGOT_STALL_SECONDS.</source>
        <translation>%1 lleva %2 s detenido. Inténtelo de nuevo, o dé más tiempo con INGOT_STALL_SECONDS.</translation>
    </message>
    <message>
        <source>Sending %1: %2</source>
        <translation>Enviando %1: %2</translation>
    </message>
    <message>
        <source>Fetching %1: %2</source>
        <translation>Descargando %1: %2</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted: %2. If it comes from your own authority, name that one&apos;s file in SSL_CERT_FILE.</source>
        <translation>El certificado de %1 no es de confianza: %2. Si procede de su propia autoridad, indique el archivo de esta en SSL_CERT_FILE.</translation>
    </message>
    <message>
        <source>The transfer of %1 was cut off: %2. Try again.</source>
        <translation>La transferencia de %1 se cortó: %2. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2. Check the address and the network.</source>
        <translation>No se puede llegar a %1: %2. Compruebe la dirección y la red.</translation>
    </message>
    <message>
        <source>%1 changed while it was fetched. Wait until it is complete, and try again.</source>
        <translation>%1 cambió mientras se descargaba. Espere a que esté completo e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>%1 leads to something that is no address of the web.</source>
        <translation>%1 lleva a algo que no es una dirección web.</translation>
    </message>
    <message>
        <source>The header %1 must be one line, written as Name: value.</source>
        <translation>La cabecera %1 debe ser una línea, escrita como Nombre: valor.</translation>
    </message>
    <message>
        <source>%1 redirects more than %2 times.</source>
        <translation>%1 redirige más de %2 veces.</translation>
    </message>
    <message>
        <source>%1 redirects to %2, which is not encrypted. Ingot does not follow.</source>
        <translation>%1 redirige a %2, que no está cifrado. Ingot no lo sigue.</translation>
    </message>
    <message>
        <source>%1 redirects to %2, with one of your secrets in the address. Ingot does not follow.</source>
        <translation>%1 redirige a %2, con uno de sus secretos en la dirección. Ingot no lo sigue.</translation>
    </message>
    <message>
        <source>%1 has its next page at %2. Ingot follows pages only on the same scheme, host and port.</source>
        <translation>%1 tiene su página siguiente en %2. Ingot solo sigue páginas con el mismo esquema, host y puerto.</translation>
    </message>
    <message>
        <source>%1 states no length, so Ingot cannot tell whether all of it has arrived.</source>
        <translation>%1 no indica su longitud, así que Ingot no puede saber si llegó todo.</translation>
    </message>
    <message>
        <source>%1 has more than %2 pages. Ask for larger pages, or for less at a time.</source>
        <translation>%1 tiene más de %2 páginas. Pida páginas más grandes, o menos cada vez.</translation>
    </message>
    <message>
        <source>The pages of %1 go in circles: page %2 has been fetched before.</source>
        <translation>Las páginas de %1 dan vueltas: la página %2 ya se descargó.</translation>
    </message>
    <message>
        <source>it is not JSON</source>
        <translation>no es JSON</translation>
    </message>
    <message>
        <source>%1 keeps naming a next page, though the last %2 were empty.</source>
        <translation>%1 sigue indicando una página siguiente, aunque las últimas %2 estaban vacías.</translation>
    </message>
    <message>
        <source>%1 has no value at %2, so only this page is read.</source>
        <translation>%1 no tiene valor en %2, así que solo se lee esta página.</translation>
    </message>
    <message>
        <source>Take only the first page</source>
        <translation>Tomar solo la primera página</translation>
    </message>
    <message>
        <source>%1 counts %2 records in all, but its pages held %3.</source>
        <translation>%1 cuenta %2 registros en total, pero sus páginas contenían %3.</translation>
    </message>
    <message>
        <source>%1 answers with a web page, such as an error or a login, and not with data.</source>
        <translation>%1 responde con una página web, como un error o un inicio de sesión, y no con datos.</translation>
    </message>
    <message>
        <source>Read the tables of that page</source>
        <translation>Leer las tablas de esa página</translation>
    </message>
    <message>
        <source>%1 answers with an error, and not with data.</source>
        <translation>%1 responde con un error, y no con datos.</translation>
    </message>
    <message>
        <source>%1 states no length and ends within a line, so it was probably cut off. Try again, or download it and load the file.</source>
        <translation>%1 no indica su longitud y acaba dentro de una línea, así que probablemente se cortó. Inténtelo de nuevo, o descárguelo y cargue el archivo.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>The last load&apos;s mark in %1 was taken under other masks or another scope. Upsert by a key once, which reads all rows again.</source>
        <translation>La marca de la última carga en %1 se tomó con otras máscaras u otro alcance. Haga una vez un upsert por clave, que vuelve a leer todas las filas.</translation>
    </message>
    <message>
        <source>All values of %1 are now below the last load&apos;s mark. If the source has started again from lower ones, its new rows do not land until the table is emptied.</source>
        <translation>Todos los valores de %1 están ahora por debajo de la marca de la última carga. Si el origen ha vuelto a empezar por otros menores, sus filas nuevas no se cargan hasta que se vacíe la tabla.</translation>
    </message>
    <message>
        <source>No original is kept, because it holds a secret that was sent to its server.</source>
        <translation>No se conserva el original, porque contiene un secreto que se envió a su servidor.</translation>
    </message>
    <message>
        <source>%1 holds rows of %2 from load %3, which kept no mark in %4 for this address and query, so appending would double them. Undo that load, or upsert by a key once.</source>
        <translation>%1 contiene filas de %2 de la carga %3, que no guardó marca en %4 para esta dirección y consulta, así que añadir las duplicaría. Deshaga esa carga, o haga una vez un upsert por clave.</translation>
    </message>
    <message>
        <source>The table that would be taken from %1 is %2, but %3 has the rows of %4. Choose the part.</source>
        <translation>La tabla que se tomaría de %1 es %2, pero %3 tiene las filas de %4. Elija la parte.</translation>
    </message>
    <message>
        <source>%1 does not land, since it may show values that the masks or the scope of its data leave out.</source>
        <translation>%1 no se carga, porque puede mostrar valores que las máscaras o el alcance de sus datos omiten.</translation>
    </message>
    <message>
        <source>%1 holds the rows of %2 (load %3), which is gone from its folder. If that was written anew, appending would double them.</source>
        <translation>%1 contiene las filas de %2 (carga %3), que ya no está en su carpeta. Si esta se escribió de nuevo, añadir las duplicaría.</translation>
    </message>
    <message>
        <source>%1 answers with errors beside its data.</source>
        <translation>%1 responde con errores junto a sus datos.</translation>
    </message>
    <message>
        <source>%1 is blank, though the page before it named it as the next.</source>
        <translation>%1 está en blanco, aunque la página anterior la indicó como siguiente.</translation>
    </message>
    <message>
        <source>So records may be missing. Try again.</source>
        <translation>Así que pueden faltar registros. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Take what it gives</source>
        <translation>Tomar lo que dé</translation>
    </message>
    <message>
        <source>Counting on needs +1=PARAMETER or +records=PARAMETER, pages of JSON, and an address that gives that parameter its first number, as in ?page=1.</source>
        <translation>Para seguir contando hacen falta +1=PARÁMETRO o +records=PARÁMETRO, páginas de JSON y una dirección que dé a ese parámetro su primer número, como en ?page=1.</translation>
    </message>
    <message>
        <source>%1 says in %2 that there is more, but gives no address to follow. Name the field that holds the next page&apos;s address. Or write FIELD=PARAMETER for a cursor, +1=PARAMETER for a page number, or +records=PARAMETER for an offset.</source>
        <translation>%1 dice en %2 que hay más, pero no da una dirección que seguir. Indique el campo con la dirección de la página siguiente. O escriba CAMPO=PARÁMETRO para un cursor, +1=PARÁMETRO para un número de página, o +records=PARÁMETRO para un desplazamiento.</translation>
    </message>
    <message>
        <source>%1 counts %2 pages, but gave %3.</source>
        <translation>%1 cuenta %2 páginas, pero dio %3.</translation>
    </message>
</context>
<context>
    <name>ingot::app</name>
    <message>
        <source>There is no table %1.%2 that you may read.</source>
        <translation>No hay una tabla %1.%2 que usted pueda leer.</translation>
    </message>
    <message>
        <source>%1 has no column for: %2. Name one with --column %3=NAME. It has: %4.</source>
        <translation>%1 no tiene columna para: %2. Indique una con --column %3=NAME. Tiene: %4.</translation>
    </message>
    <message>
        <source>%1%2 is not a time: %3</source>
        <translation>%1%2 no es una fecha u hora: %3</translation>
    </message>
    <message>
        <source>Read as %1. --column chooses others.</source>
        <translation>Leído como %1. --column elige otras.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln bar(s)</source>
        <translation>
            <numerusform>%1: %Ln vela</numerusform>
            <numerusform>%1: %Ln velas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln symbol(s)</source>
        <translation>
            <numerusform>%Ln símbolo</numerusform>
            <numerusform>%Ln símbolos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln defect(s)</source>
        <translation>
            <numerusform>%Ln defecto</numerusform>
            <numerusform>%Ln defectos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln fila ilegible</numerusform>
            <numerusform>%Ln filas ilegibles</numerusform>
        </translation>
    </message>
    <message>
        <source>The dates read both ways. They were read as %1, which keeps the bars closer together. --date-order settles it.</source>
        <translation>Las fechas admiten ambas lecturas. Se leyeron como %1, que deja las velas más juntas. --date-order lo decide.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro</numerusform>
            <numerusform>%Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Flujos</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Uniones</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Datos personales</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Analizando</translation>
    </message>
    <message>
        <source>Scripts are made from a recipe. Save one with: ingot inspect PATH --save-recipe FILE.toml</source>
        <translation>Los scripts se generan a partir de una receta. Guarde una con: ingot inspect PATH --save-recipe FILE.toml</translation>
    </message>
    <message>
        <source>Saved %1 in %2.</source>
        <translation>Se guardó %1 en %2.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacíos</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Distintos</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Mín.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Máx.</translation>
    </message>
    <message>
        <source>Commonest values</source>
        <translation>Valores más comunes</translation>
    </message>
    <message numerus="yes">
        <source>: %Ln record(s); %1</source>
        <translation>
            <numerusform>: %Ln registro; %1</numerusform>
            <numerusform>: %Ln registros; %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Rescatados</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Schema %1 has no loads yet.</source>
        <translation>El esquema %1 aún no tiene cargas.</translation>
    </message>
    <message numerus="yes">
        <source>Undid %Ln load(s). %1</source>
        <translation>
            <numerusform>Se deshizo %Ln carga. %1</numerusform>
            <numerusform>Se deshicieron %Ln cargas. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Dry run on %1. Nothing is written.</source>
        <translation>Simulación en %1. No se escribe nada.</translation>
    </message>
    <message>
        <source>Loading into %1</source>
        <translation>Cargando en %1</translation>
    </message>
    <message>
        <source>%1 rescued</source>
        <translation>rescatados: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) skipped</source>
        <translation>
            <numerusform>%Ln archivo omitido</numerusform>
            <numerusform>%Ln archivos omitidos</numerusform>
        </translation>
    </message>
    <message>
        <source>load %1</source>
        <translation>carga %1</translation>
    </message>
    <message>
        <source>loads %1 to %2</source>
        <translation>cargas %1 a %2</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevas</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiadas</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Eliminadas</translation>
    </message>
    <message>
        <source>  before</source>
        <translation>  antes</translation>
    </message>
    <message>
        <source>  after</source>
        <translation>  después</translation>
    </message>
    <message>
        <source>No source system</source>
        <translation>Sin sistema de origen</translation>
    </message>
    <message>
        <source>Source system %1</source>
        <translation>Sistema de origen %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Further messages are in the receipts, and in the output of --json.</source>
        <translation>Hay más mensajes en los recibos y en la salida de --json.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>--mode upsert and --key go together.</source>
        <translation>--mode upsert y --key van juntos.</translation>
    </message>
    <message>
        <source>--mode slice and --slice go together.</source>
        <translation>--mode slice y --slice van juntos.</translation>
    </message>
    <message>
        <source>A recipe names files, so it cannot be saved for standard input.</source>
        <translation>Una receta nombra archivos, así que no se puede guardar para la entrada estándar.</translation>
    </message>
    <message>
        <source>Give either recipes or files, not both.</source>
        <translation>Indique recetas o archivos, no ambos.</translation>
    </message>
    <message>
        <source>There are no data files in %1.</source>
        <translation>No hay archivos de datos en %1.</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln file(s) that do not look like data: %1. Name one to load it, or land them with --files.</source>
        <translation>
            <numerusform>Se omitió %Ln archivo que no parece de datos: %1. Nómbrelo para cargarlo, o cárguelo con --files.</numerusform>
            <numerusform>Se omitieron %Ln archivos que no parecen de datos: %1. Nombre uno para cargarlo, o cárguelos con --files.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Expected start, stop, url, backup FILE.dump or restore FILE.dump.</source>
        <translation>Se esperaba start, stop, url, backup FILE.dump o restore FILE.dump.</translation>
    </message>
    <message>
        <source>Another Ingot is using the private server. It stops when that one ends.</source>
        <translation>Otro Ingot está usando el servidor privado. Se detendrá cuando ese termine.</translation>
    </message>
    <message>
        <source>The private server is not running. Start it with: ingot server start</source>
        <translation>El servidor privado no está en marcha. Inícielo con: ingot server start</translation>
    </message>
    <message>
        <source>%1 Confirm it with --yes.</source>
        <translation>%1 Confírmelo con --yes.</translation>
    </message>
    <message>
        <source>%1: %2 done.</source>
        <translation>%1: %2 completado.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s) in %1.</source>
        <translation>
            <numerusform>Se guardó %Ln archivo en %1.</numerusform>
            <numerusform>Se guardaron %Ln archivos en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>No se pudo escribir la salida: %1.</translation>
    </message>
    <message>
        <source>note: </source>
        <translation>nota: </translation>
    </message>
    <message>
        <source>warning: </source>
        <translation>aviso: </translation>
    </message>
    <message>
        <source>error: </source>
        <translation>error: </translation>
    </message>
    <message>
        <source>There is no display to open the window on. For the commands, see ingot --help.</source>
        <translation>No hay pantalla donde abrir la ventana. Para los comandos, consulte ingot --help.</translation>
    </message>
    <message>
        <source>Ingot has finished loading</source>
        <translation>Ingot terminó de cargar</translation>
    </message>
    <message>
        <source>Standard input could not be read: %1.</source>
        <translation>No se pudo leer la entrada estándar: %1.</translation>
    </message>
    <message>
        <source>That did not stop the command&apos;s work.</source>
        <translation>Eso no detuvo el trabajo de la orden.</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>(obligatoria)</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln check(s) pass</source>
        <translation>
            <numerusform>%1: se cumplen %2 de %Ln comprobación</numerusform>
            <numerusform>%1: se cumplen %2 de %Ln comprobaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no checks, which --check adds, and no prices.</source>
        <translation>La tabla no tiene comprobaciones, que se añaden con --check, ni precios.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>Values in A</source>
        <translation>Valores en A</translation>
    </message>
    <message>
        <source>Values in B</source>
        <translation>Valores en B</translation>
    </message>
    <message>
        <source>Sum in A</source>
        <translation>Suma en A</translation>
    </message>
    <message>
        <source>Sum in B</source>
        <translation>Suma en B</translation>
    </message>
    <message>
        <source>These are the first rows of each kind. --out saves them all.</source>
        <translation>Estas son las primeras filas de cada clase. --out las guarda todas.</translation>
    </message>
    <message>
        <source>--out would write over %1.</source>
        <translation>--out sobrescribiría %1.</translation>
    </message>
    <message>
        <source>Proposed checks, with the records that fail each today</source>
        <translation>Comprobaciones propuestas, con los registros que hoy fallan cada una</translation>
    </message>
    <message numerus="yes">
        <source>%Ln check(s) failed</source>
        <translation>
            <numerusform>falló %Ln comprobación</numerusform>
            <numerusform>fallaron %Ln comprobaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s) in %1.</source>
        <translation>
            <numerusform>Se guardó %Ln fila en %1.</numerusform>
            <numerusform>Se guardaron %Ln filas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write drop TABLE, rename TABLE NAME, rebuild TABLE --type COLUMN=TYPE, undo-rebuild TABLE, protect TABLE or unprotect TABLE.</source>
        <translation>Escriba drop TABLA, rename TABLA NOMBRE, rebuild TABLA --type COLUMNA=TIPO, undo-rebuild TABLA, protect TABLA o unprotect TABLA.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) were moved to _rescued.</source>
        <translation>
            <numerusform>Se movió %Ln valor a _rescued.</numerusform>
            <numerusform>Se movieron %Ln valores a _rescued.</numerusform>
        </translation>
    </message>
    <message>
        <source>--from-query needs the address of a database.</source>
        <translation>--from-query necesita la dirección de una base de datos.</translation>
    </message>
    <message>
        <source>A recipe names its own tables, so leave out --from.</source>
        <translation>Una receta nombra sus propias tablas, así que omita --from.</translation>
    </message>
</context>
<context>
    <name>ingot::models</name>
    <message>
        <source>Connected as %1 to %2, on PostgreSQL %3.</source>
        <translation>Conectado como %1 a %2, en PostgreSQL %3.</translation>
    </message>
    <message>
        <source>No keychain took the password, so you will be asked for it next time.</source>
        <translation>Ningún llavero aceptó la contraseña, así que se le pedirá la próxima vez.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincide</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Orphans</source>
        <translation>Huérfanos</translation>
    </message>
    <message>
        <source>Such as</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Parece</translation>
    </message>
    <message>
        <source>Lands</source>
        <translation>Se carga</translation>
    </message>
    <message>
        <source>as they are</source>
        <translation>tal cual</translation>
    </message>
    <message>
        <source>in the clear</source>
        <translation>sin máscara</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>no se carga</translation>
    </message>
    <message>
        <source>redacted</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>hashed</source>
        <translation>con hash</translation>
    </message>
    <message>
        <source>The table needs no change.</source>
        <translation>La tabla no necesita cambios.</translation>
    </message>
    <message>
        <source>Ingot did not close properly last time. The files and their mapping are back.</source>
        <translation>Ingot no se cerró bien la última vez. Se recuperaron los archivos y su asignación.</translation>
    </message>
    <message>
        <source>The clipboard holds no cells. Copy some in a spreadsheet first.</source>
        <translation>El portapapeles no contiene celdas. Copie antes algunas en una hoja de cálculo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) took over the mode and the column choices of the last load.</source>
        <translation>
            <numerusform>%Ln tabla adoptó el modo y los ajustes de columnas de la última carga.</numerusform>
            <numerusform>%Ln tablas adoptaron el modo y los ajustes de columnas de la última carga.</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Cancelando</translation>
    </message>
    <message>
        <source>Checking impact</source>
        <translation>Midiendo impacto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) with rescued values</source>
        <translation>
            <numerusform>%Ln registro con valores rescatados</numerusform>
            <numerusform>%Ln registros con valores rescatados</numerusform>
        </translation>
    </message>
    <message>
        <source>Every record is accounted for.</source>
        <translation>Todos los registros cuadran.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Revisar…</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Detalles…</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Rows/s</source>
        <translation>Filas/s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>%1 por terminar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) in %1</source>
        <translation>
            <numerusform>%Ln fila en %1</numerusform>
            <numerusform>%Ln filas en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>(constant)</source>
        <translation>(constante)</translation>
    </message>
    <message>
        <source>(from the file)</source>
        <translation>(del archivo)</translation>
    </message>
    <message>
        <source>(whole record)</source>
        <translation>(registro entero)</translation>
    </message>
    <message>
        <source>(no header)</source>
        <translation>(sin título)</translation>
    </message>
    <message>
        <source>types from the first records, until the scan ends</source>
        <translation>tipos según los primeros registros, hasta acabar el análisis</translation>
    </message>
    <message>
        <source>the table exists, and follows its source</source>
        <translation>la tabla existe y sigue a su origen</translation>
    </message>
    <message>
        <source>someone else&apos;s table, which is never altered</source>
        <translation>una tabla ajena, que nunca se altera</translation>
    </message>
    <message>
        <source>a new table, typed from the whole file</source>
        <translation>tabla nueva, con tipos según todo el archivo</translation>
    </message>
    <message numerus="yes">
        <source>a new table, typed from all of %Ln file(s)</source>
        <translation>
            <numerusform>tabla nueva, con tipos según %Ln archivo</numerusform>
            <numerusform>tabla nueva, con tipos según %Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>matched</source>
        <translation>coincide</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nueva</translation>
    </message>
    <message>
        <source>retyped</source>
        <translation>otro tipo</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>Chosen by you</source>
        <translation>Elegido por usted</translation>
    </message>
    <message>
        <source>Click to choose another type</source>
        <translation>Haga clic para elegir otro tipo</translation>
    </message>
    <message>
        <source>Source column</source>
        <translation>Columna origen</translation>
    </message>
    <message>
        <source>Lands as</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacíos</translation>
    </message>
    <message>
        <source>In table</source>
        <translation>En tabla</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>%1 is not a type that Ingot can give to a column.</source>
        <translation>%1 no es un tipo que Ingot pueda dar a una columna.</translation>
    </message>
    <message>
        <source>%1 is neither a format nor a time zone.</source>
        <translation>%1 no es un formato ni una zona horaria.</translation>
    </message>
    <message>
        <source>This does not fit %1.</source>
        <translation>Esto no encaja en %1.</translation>
    </message>
    <message>
        <source>This keeps the column from being %1.</source>
        <translation>Esto impide que la columna sea %1.</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>En el archivo: %1</translation>
    </message>
    <message>
        <source>out of scope</source>
        <translation>fuera de alcance</translation>
    </message>
    <message>
        <source>This record %1.</source>
        <translation>Este registro %1.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>excluido</translation>
    </message>
    <message>
        <source>%1
%2 fit, %3 are empty, %4 do not fit</source>
        <translation>%1
Encajan: %2, vacíos: %3, no encajan: %4</translation>
    </message>
    <message>
        <source>%1 · scanning, %2%</source>
        <translation>%1 · analizando, %2%</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro</numerusform>
            <numerusform>%Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 found, of %2</source>
        <translation>Los primeros %1 hallados, de %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>not tabular</source>
        <translation>no tabular</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Rescatados</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), %1</source>
        <translation>
            <numerusform>%Ln archivo, %1</numerusform>
            <numerusform>%Ln archivos, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Source system</source>
        <translation>Sistema de origen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln table(s); search to see the others</source>
        <translation>
            <numerusform>%1 de %Ln tabla; busque para ver las demás</numerusform>
            <numerusform>%1 de %Ln tablas; busque para ver las demás</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loaded table(s)</source>
        <translation>
            <numerusform>%Ln tabla cargada</numerusform>
            <numerusform>%Ln tablas cargadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), where this table usually gets %1.</source>
        <translation>
            <numerusform>%Ln registro, cuando esta tabla suele recibir %1.</numerusform>
            <numerusform>%Ln registros, cuando esta tabla suele recibir %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It took %1, where this table usually takes %2.</source>
        <translation>Tardó %1, cuando esta tabla suele tardar %2.</translation>
    </message>
    <message>
        <source>Load %1 of %2, %3</source>
        <translation>Carga %1 de %2, %3</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln record(s) in %2</source>
        <translation>
            <numerusform>%1: %Ln registro en %2</numerusform>
            <numerusform>%1: %Ln registros en %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Scan %1, prepare %2, copy %3, publish %4</source>
        <translation>Análisis %1, preparación %2, copia %3, publicación %4</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Rows per second</source>
        <translation>Filas por segundo</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Starts late: expected %1</source>
        <translation>Empieza tarde: se esperaba %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gap(s)</source>
        <translation>
            <numerusform>%Ln hueco</numerusform>
            <numerusform>%Ln huecos</numerusform>
        </translation>
    </message>
    <message>
        <source>Ends early</source>
        <translation>Acaba antes</translation>
    </message>
    <message>
        <source>Not in the list</source>
        <translation>Fuera de la lista</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguno)</translation>
    </message>
    <message>
        <source>No bars between %1 and %2</source>
        <translation>No hay velas entre %1 y %2</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Velas</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primera</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Última</translation>
    </message>
    <message numerus="yes">
        <source>%Ln symbol(s), %1 with gaps</source>
        <translation>
            <numerusform>%Ln símbolo, %1 con huecos</numerusform>
            <numerusform>%Ln símbolos, %1 con huecos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 missing, %3 starting late</source>
        <translation>%1, %2 sin datos, %3 con inicio tardío</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Missing value</source>
        <translation>Falta un valor</translation>
    </message>
    <message>
        <source>Not positive</source>
        <translation>No positivo</translation>
    </message>
    <message>
        <source>High below low</source>
        <translation>Máx. bajo el mín.</translation>
    </message>
    <message>
        <source>Outside the range</source>
        <translation>Fuera de rango</translation>
    </message>
    <message>
        <source>Duplicate bar</source>
        <translation>Vela duplicada</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>100× jump</source>
        <translation>Salto 100×</translation>
    </message>
    <message numerus="yes">
        <source>Load %1 wrote %Ln bar(s); the old values are no longer kept</source>
        <translation>
            <numerusform>La carga %1 escribió %Ln vela; los valores anteriores ya no se conservan</numerusform>
            <numerusform>La carga %1 escribió %Ln velas; los valores anteriores ya no se conservan</numerusform>
        </translation>
    </message>
    <message>
        <source>Load %1: %2 added, %3 corrected</source>
        <translation>Carga %1: añadidas %2, corregidas %3</translation>
    </message>
    <message>
        <source>Defect</source>
        <translation>Defecto</translation>
    </message>
    <message numerus="yes">
        <source>Reading… %Ln bar(s)</source>
        <translation>
            <numerusform>Leyendo… %Ln vela</numerusform>
            <numerusform>Leyendo… %Ln velas</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>read day first</source>
        <translation>leído con día primero</translation>
    </message>
    <message>
        <source>read month first</source>
        <translation>leído con mes primero</translation>
    </message>
    <message>
        <source>The prices cannot be read</source>
        <translation>No se pueden leer los precios</translation>
    </message>
    <message>
        <source>No prices yet</source>
        <translation>Aún no hay precios</translation>
    </message>
    <message>
        <source>Load a file that has a date, and open, high, low and close columns. Its candles appear here.</source>
        <translation>Cargue un archivo con fecha y columnas de apertura, máximo, mínimo y cierre. Sus velas aparecerán aquí.</translation>
    </message>
    <message>
        <source>No prices in these rows</source>
        <translation>No hay precios en estas filas</translation>
    </message>
    <message numerus="yes">
        <source>Each of the %Ln bar(s) lacks all four prices. Check that the right columns are chosen.</source>
        <translation>
            <numerusform>A %Ln vela le faltan los cuatro precios. Compruebe que eligió las columnas correctas.</numerusform>
            <numerusform>A las %Ln velas les faltan los cuatro precios. Compruebe que eligió las columnas correctas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No times in these rows</source>
        <translation>No hay fechas en estas filas</translation>
    </message>
    <message>
        <source>No value of %1 reads as a time. Check that the right columns are chosen.</source>
        <translation>Ningún valor de %1 se lee como fecha u hora. Compruebe que eligió las columnas correctas.</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 está vacía</translation>
    </message>
    <message>
        <source>Its candles appear once it has rows.</source>
        <translation>Sus velas aparecerán cuando tenga filas.</translation>
    </message>
    <message>
        <source>Before the load: %1</source>
        <translation>Antes de la carga: %1</translation>
    </message>
    <message>
        <source>Unreadable time</source>
        <translation>Fecha ilegible</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Media de %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln defect(s)</source>
        <translation>
            <numerusform>%Ln defecto</numerusform>
            <numerusform>%Ln defectos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bar(s) of the highlighted load</source>
        <translation>
            <numerusform>%Ln vela de la carga resaltada</numerusform>
            <numerusform>%Ln velas de la carga resaltada</numerusform>
        </translation>
    </message>
    <message>
        <source>From the highlighted load</source>
        <translation>De la carga resaltada</translation>
    </message>
    <message>
        <source>One symbol has more than %1 bars. Choose the column that holds the symbols, or chart a view of fewer rows.</source>
        <translation>Un símbolo tiene más de %1 velas. Elija la columna de los símbolos o grafique una vista con menos filas.</translation>
    </message>
    <message>
        <source>Open %1   High %2   Low %3   Close %4</source>
        <translation>Apert. %1   Máx. %2   Mín. %3   Cierre %4</translation>
    </message>
    <message>
        <source>%1   Volume %2</source>
        <translation>%1   Volumen %2</translation>
    </message>
    <message>
        <source>open</source>
        <translation>apertura</translation>
    </message>
    <message>
        <source>high</source>
        <translation>máximo</translation>
    </message>
    <message>
        <source>low</source>
        <translation>mínimo</translation>
    </message>
    <message>
        <source>close</source>
        <translation>cierre</translation>
    </message>
    <message>
        <source>Empty or not a number: %1</source>
        <translation>Vacío o no numérico: %1</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>volumen</translation>
    </message>
    <message>
        <source>A price is %1</source>
        <translation>Un precio es %1</translation>
    </message>
    <message>
        <source>High %1, low %2</source>
        <translation>Máximo %1, mínimo %2</translation>
    </message>
    <message>
        <source>Open %1 is outside %2 to %3</source>
        <translation>Apertura %1 fuera del rango %2 a %3</translation>
    </message>
    <message>
        <source>Close %1 is outside %2 to %3</source>
        <translation>Cierre %1 fuera del rango %2 a %3</translation>
    </message>
    <message>
        <source>The same bar again</source>
        <translation>La misma vela otra vez</translation>
    </message>
    <message>
        <source>The same time again, with other values</source>
        <translation>El mismo instante, con otros valores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln weekday(s) without a bar after %1</source>
        <translation>
            <numerusform>%Ln día hábil sin vela tras %1</numerusform>
            <numerusform>%Ln días hábiles sin vela tras %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) without a bar after %1</source>
        <translation>
            <numerusform>%Ln minuto sin vela tras %1</numerusform>
            <numerusform>%Ln minutos sin vela tras %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bar(s) %1 times higher, up to %2</source>
        <translation>
            <numerusform>%Ln vela %1 veces más alta, hasta %2</numerusform>
            <numerusform>%Ln velas %1 veces más altas, hasta %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bar(s) %1 times lower, up to %2</source>
        <translation>
            <numerusform>%Ln vela %1 veces más baja, hasta %2</numerusform>
            <numerusform>%Ln velas %1 veces más bajas, hasta %2</numerusform>
        </translation>
    </message>
    <message>
        <source>No defects</source>
        <translation>Sin defectos</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln unreadable</source>
        <translation>
            <numerusform>%1, %Ln ilegible</numerusform>
            <numerusform>%1, %Ln ilegibles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bar(s), %1 to %2</source>
        <translation>
            <numerusform>%Ln vela, %1 a %2</numerusform>
            <numerusform>%Ln velas, %1 a %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable row(s)</source>
        <translation>
            <numerusform>%Ln fila ilegible</numerusform>
            <numerusform>%Ln filas ilegibles</numerusform>
        </translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>Defectos</translation>
    </message>
    <message>
        <source>Compare in percent</source>
        <translation>Comparar en porcentaje</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Distintos</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Mín.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Máx.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Commonest values</source>
        <translation>Valores más comunes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln carácter</numerusform>
            <numerusform>%Ln caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, of which the start shows</source>
        <translation>%1; se muestra el inicio</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln row(s), in %1. An export has them all.</source>
        <translation>
            <numerusform>La primera fila (%Ln), en %1. Una exportación las incluye todas.</numerusform>
            <numerusform>Las primeras %Ln filas, en %1. Una exportación las incluye todas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s) in %1.</source>
        <translation>
            <numerusform>Se guardó %Ln fila en %1.</numerusform>
            <numerusform>Se guardaron %Ln filas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>just now</source>
        <translation>ahora mismo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s) ago</source>
        <translation>
            <numerusform>hace %Ln minuto</numerusform>
            <numerusform>hace %Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) ago</source>
        <translation>
            <numerusform>hace %Ln hora</numerusform>
            <numerusform>hace %Ln horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) ago</source>
        <translation>
            <numerusform>hace %Ln día</numerusform>
            <numerusform>hace %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>The key %1 has no index, so nothing keeps it unique between loads, and finding a row reads the whole table.</source>
        <translation>La clave %1 no tiene índice, así que nada la mantiene única entre cargas, y buscar una fila lee toda la tabla.</translation>
    </message>
    <message>
        <source>The slice column %1 has no index, so replacing a slice reads the whole table.</source>
        <translation>La columna de segmento %1 no tiene índice, así que reemplazar un segmento lee toda la tabla.</translation>
    </message>
    <message>
        <source>Last load</source>
        <translation>Última carga</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, desde %2</translation>
    </message>
    <message>
        <source>%1, and %2 of indexes</source>
        <translation>%1, y %2 de índices</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Particiones</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Not gathered yet</source>
        <translation>Aún sin recopilar</translation>
    </message>
    <message numerus="yes">
        <source>%1; %Ln row(s) changed since</source>
        <translation>
            <numerusform>%1; %Ln fila cambiada desde entonces</numerusform>
            <numerusform>%1; %Ln filas cambiadas desde entonces</numerusform>
        </translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propietario</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message numerus="yes">
        <source>A sample of %Ln row(s) from all over the table</source>
        <translation>
            <numerusform>Una muestra de %Ln fila de toda la tabla</numerusform>
            <numerusform>Una muestra de %Ln filas de toda la tabla</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln row(s)</source>
        <translation>
            <numerusform>La primera fila (%Ln)</numerusform>
            <numerusform>Las primeras %Ln filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila en total</numerusform>
            <numerusform>Las %Ln filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the empty values are the empty string, not NULL.</source>
        <translation>
            <numerusform>%Ln de los valores vacíos es la cadena vacía, no NULL.</numerusform>
            <numerusform>%Ln de los valores vacíos son la cadena vacía, no NULL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matching row(s)</source>
        <translation>
            <numerusform>%Ln fila coincide</numerusform>
            <numerusform>%Ln filas coinciden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln columna</numerusform>
            <numerusform>%Ln columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>history protected</source>
        <translation>historial protegido</translation>
    </message>
    <message>
        <source>Click to sort by %1</source>
        <translation>Haga clic para ordenar por %1</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s) in %1.</source>
        <translation>
            <numerusform>Se guardó %Ln archivo en %1.</numerusform>
            <numerusform>Se guardaron %Ln archivos en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ledger has a load %1 of this table.</source>
        <translation>Ningún diario tiene una carga %1 de esta tabla.</translation>
    </message>
    <message>
        <source>This row has no _load_id, so its source is not known.</source>
        <translation>Esta fila no tiene _load_id, así que se desconoce su origen.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>%1, record %2</source>
        <translation>%1, registro %2</translation>
    </message>
    <message>
        <source>The connection was lost: %1</source>
        <translation>Se perdió la conexión: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 y %Ln más</numerusform>
            <numerusform>%1 y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>The last batch</source>
        <translation>El último lote</translation>
    </message>
    <message>
        <source>Saved %1 in %2.</source>
        <translation>Se guardó %1 en %2.</translation>
    </message>
    <message>
        <source>The mask key is in the keychain.</source>
        <translation>La clave de máscara está en el llavero.</translation>
    </message>
    <message>
        <source>No keychain took the mask key, so it holds only until Ingot closes. Keep it safe: the same key must hash later loads.</source>
        <translation>Ningún llavero aceptó la clave de máscara, así que solo dura hasta que se cierre Ingot. Guárdela bien: las cargas posteriores deben usar la misma clave de hash.</translation>
    </message>
    <message>
        <source>Saved %1. A scheduler runs it with: ingot load %1</source>
        <translation>Se guardó %1. Un programador de tareas la ejecuta con: ingot load %1</translation>
    </message>
    <message>
        <source>View</source>
        <comment>verb</comment>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>of a bar</comment>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>All selected tables now have this mode.</source>
        <translation>Todas las tablas seleccionadas tienen ahora este modo.</translation>
    </message>
    <message>
        <source>A key this short can be guessed, and the hashed values with it. Choose a longer one before you load.</source>
        <translation>Una clave tan corta se puede adivinar, y con ella los valores con hash. Elija una más larga antes de cargar.</translation>
    </message>
    <message>
        <source>Your edits would not come back after a crash. %1</source>
        <translation>Sus cambios no se recuperarían tras un fallo. %1</translation>
    </message>
    <message>
        <source>The database was changed before the load began, so nothing was loaded.</source>
        <translation>Se cambió de base de datos antes de empezar la carga, así que no se cargó nada.</translation>
    </message>
    <message>
        <source>Waits for the earlier load of this table.</source>
        <translation>Espera a la carga anterior de esta tabla.</translation>
    </message>
    <message>
        <source>Scanning, %1%</source>
        <translation>Analizando, %1 %</translation>
    </message>
    <message>
        <source>Your settings hold only until Ingot closes. %1</source>
        <translation>Sus ajustes solo valen hasta que Ingot se cierre. %1</translation>
    </message>
    <message>
        <source>0% at %1</source>
        <translation>0 % el %1</translation>
    </message>
    <message>
        <source>No common date in view</source>
        <translation>Ninguna fecha común a la vista</translation>
    </message>
    <message>
        <source>%1 looks like a condition, but %2 is out of place in it.</source>
        <translation>%1 parece una condición, pero %2 está fuera de lugar.</translation>
    </message>
    <message>
        <source>%1 looks like a condition, but leaves a bracket open.</source>
        <translation>%1 parece una condición, pero deja un paréntesis abierto.</translation>
    </message>
    <message>
        <source>%1 looks like a condition, but names no column of this table.</source>
        <translation>%1 parece una condición, pero no nombra ninguna columna de esta tabla.</translation>
    </message>
    <message>
        <source>In a condition, text goes in &apos;single quotes&apos;. To look for the filter itself as text, start it with ~.</source>
        <translation>En una condición, el texto va entre &apos;comillas simples&apos;. Para buscar el filtro como texto, empiécelo con ~.</translation>
    </message>
    <message>
        <source>Another change is under way.</source>
        <translation>Hay otro cambio en curso.</translation>
    </message>
    <message>
        <source>other part</source>
        <translation>otra parte</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatoria</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>A load that fails a required check is refused.</source>
        <translation>Una carga que falla una comprobación obligatoria se rechaza.</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1 (estimado)</translation>
    </message>
    <message>
        <source>It is required, so the load will be refused.</source>
        <translation>Es obligatoria, así que la carga se rechazará.</translation>
    </message>
    <message>
        <source>The likely key is %1.</source>
        <translation>La clave probable es %1.</translation>
    </message>
    <message>
        <source>%1 joins %2, for %3 of its records.</source>
        <translation>%1 enlaza con %2, en el %3 de sus registros.</translation>
    </message>
    <message>
        <source>These look personal, and would land in the clear: %1.</source>
        <translation>Estas parecen personales y se cargarían en claro: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It failed in %1 of the last %Ln load(s).</source>
        <translation>
            <numerusform>Falló en %1 de %Ln carga reciente.</numerusform>
            <numerusform>Falló en %1 de las últimas %Ln cargas.</numerusform>
        </translation>
    </message>
    <message>
        <source>All rows now</source>
        <translation>Todas las filas ahora</translation>
    </message>
    <message>
        <source>Failing rows by load</source>
        <translation>Fallos por carga</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>This table has no checks. Type one here, or right-click a column under Rows.</source>
        <translation>Esta tabla no tiene comprobaciones. Escriba una aquí, o haga clic derecho en una columna de Filas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln check(s) pass. They run on every load.</source>
        <translation>
            <numerusform>Se cumplen %1 de %Ln comprobación. Se ejecuta en cada carga.</numerusform>
            <numerusform>Se cumplen %1 de %Ln comprobaciones. Se ejecutan en cada carga.</numerusform>
        </translation>
    </message>
    <message>
        <source>not run</source>
        <translation>no ejecutada</translation>
    </message>
    <message>
        <source>fails %1</source>
        <translation>falla %1</translation>
    </message>
    <message>
        <source>Choose two different columns.</source>
        <translation>Elija dos columnas distintas.</translation>
    </message>
    <message>
        <source>Landed, with doubts</source>
        <translation>Cargada, con dudas</translation>
    </message>
    <message>
        <source>Rebuilt %1.</source>
        <translation>%1 reconstruida.</translation>
    </message>
    <message numerus="yes">
        <source>Rebuilt %1, and moved %Ln value(s) to _rescued.</source>
        <translation>
            <numerusform>%1 reconstruida, con %Ln valor movido a _rescued.</numerusform>
            <numerusform>%1 reconstruida, con %Ln valores movidos a _rescued.</numerusform>
        </translation>
    </message>
    <message>
        <source>Records that share their %1</source>
        <translation>Registros que comparten su %1</translation>
    </message>
    <message>
        <source>Records whose %1 is not found in %2</source>
        <translation>Registros cuyo %1 no se encuentra en %2</translation>
    </message>
    <message>
        <source>others</source>
        <translation>otros</translation>
    </message>
    <message>
        <source>%1 to under %2</source>
        <translation>%1 a menos de %2</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>antes de %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>no date</source>
        <translation>sin fecha</translation>
    </message>
    <message>
        <source>by day</source>
        <translation>por día</translation>
    </message>
    <message>
        <source>by week</source>
        <translation>por semana</translation>
    </message>
    <message>
        <source>by month</source>
        <translation>por mes</translation>
    </message>
    <message>
        <source>by year</source>
        <translation>por año</translation>
    </message>
    <message>
        <source>by decade</source>
        <translation>por década</translation>
    </message>
    <message>
        <source>Sum of %1</source>
        <translation>Suma de %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>split by %1</source>
        <translation>dividido por %1</translation>
    </message>
    <message>
        <source>Every period has rows.</source>
        <translation>Todos los periodos tienen filas.</translation>
    </message>
    <message>
        <source>No rows in: %1</source>
        <translation>Sin filas en: %1</translation>
    </message>
    <message>
        <source>None of its columns can be charted.</source>
        <translation>Ninguna de sus columnas se puede representar.</translation>
    </message>
    <message>
        <source>%1 goes to %2, as such files did before.</source>
        <translation>%1 va a %2, como antes los archivos de este tipo.</translation>
    </message>
    <message>
        <source>cron cannot run a command that names %1.</source>
        <translation>cron no puede ejecutar una orden que nombre %1.</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>Cada hora</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Cada día</translation>
    </message>
    <message>
        <source>Monday to Friday</source>
        <translation>De lunes a viernes</translation>
    </message>
    <message>
        <source>Every Monday</source>
        <translation>Cada lunes</translation>
    </message>
    <message>
        <source>On the 1st of each month</source>
        <translation>El día 1 de cada mes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln hora</numerusform>
            <numerusform>%Ln horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln día</numerusform>
            <numerusform>%Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Did not land</source>
        <translation>No se cargó</translation>
    </message>
    <message>
        <source>No rhythm yet</source>
        <translation>Aún sin ritmo</translation>
    </message>
    <message>
        <source>It usually comes after %1.</source>
        <translation>Suele llegar tras %1.</translation>
    </message>
    <message>
        <source>Late by %1</source>
        <translation>Con retraso de %1</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>A tiempo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln doubt(s)</source>
        <translation>
            <numerusform>%Ln duda</numerusform>
            <numerusform>%Ln dudas</numerusform>
        </translation>
    </message>
    <message>
        <source>no checks</source>
        <translation>sin comprobaciones</translation>
    </message>
    <message>
        <source>all pass</source>
        <translation>todas se cumplen</translation>
    </message>
    <message>
        <source>Last delivery</source>
        <translation>Última entrega</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Programación</translation>
    </message>
    <message>
        <source>A column is hashed, and cron has neither your keychain nor your environment. Give it the mask key as INGOT_MASK_KEY, on a line of your own above this one.</source>
        <translation>Una columna lleva hash, y cron no tiene su llavero ni su entorno. Dele la clave de máscara como INGOT_MASK_KEY, en una línea propia encima de esta.</translation>
    </message>
    <message>
        <source>cron cannot use the keychain. If %1 asks for a password, put that into ~/.pgpass.</source>
        <translation>cron no puede usar el llavero. Si %1 pide una contraseña, póngala en ~/.pgpass.</translation>
    </message>
    <message>
        <source>This connection is not saved, so cron would not find the server. Save it first, or set PGHOST and its kin in the crontab.</source>
        <translation>Esta conexión no está guardada, así que cron no encontraría el servidor. Guárdela antes, o defina PGHOST y afines en el crontab.</translation>
    </message>
    <message>
        <source>The line runs the recipe %1, and reports to a log beside it. Your other lines stay as they are.</source>
        <translation>La línea ejecuta la receta %1 e informa en un registro junto a ella. Sus otras líneas quedan como están.</translation>
    </message>
    <message>
        <source>%1 is scheduled: %2.</source>
        <translation>%1 está programado: %2.</translation>
    </message>
    <message>
        <source>%1 is no longer scheduled.</source>
        <translation>%1 ya no está programado.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Split</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>From %1 to %2 overnight, like a split of %3 for 1</source>
        <translation>De %1 a %2 de un día a otro, como un split de %3 por 1</translation>
    </message>
    <message>
        <source>From %1 to %2 overnight, like a reverse split of 1 for %3</source>
        <translation>De %1 a %2 de un día a otro, como un contrasplit de 1 por %3</translation>
    </message>
    <message>
        <source>%1, where its neighbours are near %2</source>
        <translation>%1, cuando sus vecinas rondan %2</translation>
    </message>
    <message>
        <source>Missing in %1</source>
        <translation>Falta en %1</translation>
    </message>
    <message>
        <source>Only in %1</source>
        <translation>Solo en %1</translation>
    </message>
    <message>
        <source>%1 has no bars of this symbol.</source>
        <translation>%1 no tiene barras de este símbolo.</translation>
    </message>
    <message>
        <source>Bars that agree: %1 · that differ: %2 · outside the common span: %3</source>
        <translation>Barras iguales: %1 · distintas: %2 · fuera del periodo común: %3</translation>
    </message>
    <message>
        <source>This did not fit, so it is kept in _rescued, and the column is NULL.</source>
        <translation>Esto no encajaba, así que se guarda en _rescued y la columna es NULL.</translation>
    </message>
    <message>
        <source>No figure, because of NULL, NaN or infinity, in: %1</source>
        <translation>Sin cifra, por NULL, NaN o infinito, en: %1</translation>
    </message>
    <message>
        <source>cron has no SSH agent. For %1, name a key without a passphrase in ~/.ssh/config.</source>
        <translation>cron no tiene agente SSH. Para %1, indique en ~/.ssh/config una clave sin frase de paso.</translation>
    </message>
    <message numerus="yes">
        <source>a sample of %Ln record(s)</source>
        <translation>
            <numerusform>una muestra de %Ln registro</numerusform>
            <numerusform>una muestra de %Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>cron has neither your keychain nor your environment. Set %1 on a line of your own above this one.</source>
        <translation>cron no tiene su llavero ni su entorno. Defina %1 en una línea propia encima de esta.</translation>
    </message>
    <message>
        <source>cron lacks your AWS variables. Put the keys into ~/.aws/credentials.</source>
        <translation>A cron le faltan sus variables de AWS. Ponga las claves en ~/.aws/credentials.</translation>
    </message>
    <message>
        <source>%1 was not sent to %2, as you chose. Your answers are under Remote sources.</source>
        <translation>%1 no se envió a %2, como usted eligió. Sus respuestas están en Orígenes remotos.</translation>
    </message>
    <message>
        <source>%2 needs %1, and none was entered.</source>
        <translation>%2 necesita %1, y no se introdujo nada.</translation>
    </message>
    <message>
        <source>There are no data files in %1.</source>
        <translation>No hay archivos de datos en %1.</translation>
    </message>
    <message>
        <source>Enter an address with a host, such as %1.</source>
        <translation>Introduzca una dirección con host, como %1.</translation>
    </message>
    <message>
        <source>Write each header on a line of its own, as in %1.</source>
        <translation>Escriba cada cabecera en su propia línea, como en %1.</translation>
    </message>
    <message>
        <source>Another source is called %1.</source>
        <translation>Otro origen ya se llama %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>The database&apos;s estimate</source>
        <translation>Estimación de la base de datos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln listed</source>
        <translation>
            <numerusform>%Ln en la lista</numerusform>
            <numerusform>%Ln en la lista</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln seleccionado</numerusform>
            <numerusform>%Ln seleccionados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln row(s)</source>
        <translation>
            <numerusform>cerca de %Ln fila</numerusform>
            <numerusform>unas %Ln filas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ingot::ui</name>
    <message>
        <source>Price chart</source>
        <translation>Gráfico de precios</translation>
    </message>
    <message>
        <source>%1 bn</source>
        <translation>%1 mil M</translation>
    </message>
    <message>
        <source>%1 M</source>
        <translation>%1 M</translation>
    </message>
    <message>
        <source>%1 k</source>
        <translation>%1 k</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publicación</translation>
    </message>
    <message>
        <source>%.0f s</source>
        <translation>%.0f s</translation>
    </message>
    <message>
        <source>%.0f ms</source>
        <translation>%.0f ms</translation>
    </message>
    <message>
        <source>The batch&apos;s timeline</source>
        <translation>Cronología del lote</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Elegida</translation>
    </message>
    <message>
        <source>Landed</source>
        <translation>Cargada</translation>
    </message>
    <message>
        <source>Unusual</source>
        <translation>Inusual</translation>
    </message>
    <message>
        <source>Not landed</source>
        <translation>No cargada</translation>
    </message>
    <message>
        <source>The table&apos;s loads over time</source>
        <translation>Cargas de la tabla en el tiempo</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Conexiones</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Keep it in the system&apos;s keychain</source>
        <translation>Guardarla en el llavero del sistema</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>The private database</source>
        <translation>La base de datos privada</translation>
    </message>
    <message>
        <source>A PostgreSQL server that Ingot starts by itself, in your own data folder. Only you can reach it. To use it from psql or a BI tool, run: ingot server start</source>
        <translation>Un servidor PostgreSQL que Ingot inicia por sí solo, en su propia carpeta de datos. Solo usted puede acceder a él. Para usarlo desde psql o una herramienta de BI, ejecute: ingot server start</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Respaldar…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Such as Warehouse</source>
        <translation>Por ejemplo, Almacén</translation>
    </message>
    <message>
        <source>Empty: from the keychain or .pgpass</source>
        <translation>Vacía: del llavero o de .pgpass</translation>
    </message>
    <message>
        <source>If the server offers it</source>
        <translation>Si el servidor lo ofrece</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatorio</translation>
    </message>
    <message>
        <source>Required, from a trusted authority</source>
        <translation>Obligatorio, de una autoridad fiable</translation>
    </message>
    <message>
        <source>Required, and the host name must match</source>
        <translation>Obligatorio, y el host debe coincidir</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Red: production</source>
        <translation>Rojo: producción</translation>
    </message>
    <message>
        <source>Amber: staging</source>
        <translation>Ámbar: preproducción</translation>
    </message>
    <message>
        <source>Green: development</source>
        <translation>Verde: desarrollo</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de datos</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Root certificate</source>
        <translation>Certificado raíz</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Servicio</translation>
    </message>
    <message>
        <source>Optional: a name from pg_service.conf</source>
        <translation>Opcional: un nombre de pg_service.conf</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Respaldando…</translation>
    </message>
    <message>
        <source>Backups (*.dump)</source>
        <translation>Respaldos (*.dump)</translation>
    </message>
    <message>
        <source>Replace the private database with %1?</source>
        <translation>¿Reemplazar la base de datos privada por %1?</translation>
    </message>
    <message>
        <source>Running loads and other sessions in it end. What it holds now is kept aside until the next restore.</source>
        <translation>Se terminan sus cargas en curso y demás sesiones. Su contenido actual se guarda aparte hasta la próxima restauración.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>Private database</source>
        <translation>Base de datos privada</translation>
    </message>
    <message>
        <source>New connection</source>
        <translation>Nueva conexión</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Abrir carpeta…</translation>
    </message>
    <message>
        <source>Use the open files</source>
        <translation>Usar archivos abiertos</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Flujos</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Uniones</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Datos personales</translation>
    </message>
    <message>
        <source>Interview</source>
        <translation>Entrevista</translation>
    </message>
    <message>
        <source>No column&apos;s values are found in a key of another feed.</source>
        <translation>Ninguna columna tiene sus valores en una clave de otro flujo.</translation>
    </message>
    <message>
        <source>No column looks personal.</source>
        <translation>Ninguna columna parece personal.</translation>
    </message>
    <message>
        <source>A mask acts before anything leaves this machine. A hash keeps equal values equal, so that they still join. The report shows no values of these columns, masked or not.</source>
        <translation>Una máscara actúa antes de que nada salga de este equipo. Un hash mantiene iguales los valores iguales, para que aún puedan unirse. El informe no muestra valores de estas columnas, con máscara o sin ella.</translation>
    </message>
    <message>
        <source>Open another folder</source>
        <translation>Abrir otra carpeta</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Guardar informe…</translation>
    </message>
    <message>
        <source>Save as a recipe…</source>
        <translation>Guardar receta…</translation>
    </message>
    <message>
        <source>Open in Import</source>
        <translation>Abrir en Importar</translation>
    </message>
    <message>
        <source>Reading every file…</source>
        <translation>Leyendo los archivos…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Nothing to discover</source>
        <translation>Nada que explorar</translation>
    </message>
    <message>
        <source>Meet a new source</source>
        <translation>Conozca un nuevo origen</translation>
    </message>
    <message>
        <source>Drop a folder or an archive here. Ingot reads every file, and shows its feeds, columns, keys, joins and personal data. Nothing is loaded.</source>
        <translation>Suelte aquí una carpeta o un archivo comprimido. Ingot lee cada archivo y muestra sus flujos, columnas, claves, uniones y datos personales. No se carga nada.</translation>
    </message>
    <message>
        <source>Source system</source>
        <translation>Sistema de origen</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Aún no se sabe</translation>
    </message>
    <message>
        <source>Files without a source system</source>
        <translation>Archivos sin sistema de origen</translation>
    </message>
    <message>
        <source>Suggested load mode</source>
        <translation>Modo de carga sugerido</translation>
    </message>
    <message>
        <source>Say whether the extracts are full or incremental, and Ingot suggests a mode for each feed.</source>
        <translation>Indique si los extractos son completos o incrementales, e Ingot sugerirá un modo para cada flujo.</translation>
    </message>
    <message>
        <source>The recipe and the Import page take these over, along with the answers.</source>
        <translation>La receta y la página Importar los adoptan, junto con las respuestas.</translation>
    </message>
    <message>
        <source>The start of the file</source>
        <translation>El inicio del archivo</translation>
    </message>
    <message>
        <source>The image</source>
        <translation>La imagen</translation>
    </message>
    <message>
        <source>Land all such files as bytes</source>
        <translation>Cargar estos archivos como bytes</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>not tabular · %1</source>
        <translation>no tabular · %1</translation>
    </message>
    <message>
        <source>This file has no preview</source>
        <translation>Este archivo no tiene vista previa</translation>
    </message>
    <message>
        <source>It can land as one row, with its bytes and its hash.</source>
        <translation>Puede cargarse como una fila, con sus bytes y su hash.</translation>
    </message>
    <message>
        <source>This file cannot be read</source>
        <translation>No se puede leer este archivo</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln record(s)</source>
        <translation>
            <numerusform>Ver %Ln registro</numerusform>
            <numerusform>Ver %Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more follow once these are settled.</source>
        <translation>Habrá %1 más al resolver estos.</translation>
    </message>
    <message>
        <source>Reading the whole file…</source>
        <translation>Leyendo todo el archivo…</translation>
    </message>
    <message>
        <source>Every record reads cleanly.</source>
        <translation>Todos los registros se leen bien.</translation>
    </message>
    <message>
        <source>Column mapping</source>
        <translation>Mapeo de columnas</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>The DDL is on the clipboard.</source>
        <translation>El DDL está en el portapapeles.</translation>
    </message>
    <message>
        <source>Undo the last edit</source>
        <translation>Deshacer el último cambio</translation>
    </message>
    <message>
        <source>Redo the edit</source>
        <translation>Rehacer el cambio</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Copy the DDL</source>
        <translation>Copiar el DDL</translation>
    </message>
    <message>
        <source>Save the DDL</source>
        <translation>Guardar el DDL</translation>
    </message>
    <message>
        <source>Search the whole file</source>
        <translation>Buscar en el archivo</translation>
    </message>
    <message>
        <source>Only records with findings</source>
        <translation>Solo registros con hallazgos</translation>
    </message>
    <message>
        <source>Show the raw text</source>
        <translation>Ver el texto bruto</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Findings only</source>
        <translation>Solo hallazgos</translation>
    </message>
    <message>
        <source>Raw text</source>
        <translation>Texto bruto</translation>
    </message>
    <message>
        <source>Sample rows</source>
        <translation>Filas de muestra</translation>
    </message>
    <message>
        <source>First new rows</source>
        <translation>Primeras filas nuevas</translation>
    </message>
    <message>
        <source>First changed rows</source>
        <translation>Primeras filas cambiadas</translation>
    </message>
    <message>
        <source>First removed rows</source>
        <translation>Primeras filas eliminadas</translation>
    </message>
    <message>
        <source>Upsert into %1, on %2</source>
        <translation>Upsert en %1, por %2</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Reemplazar %1</translation>
    </message>
    <message>
        <source>Replace by %1 in %2</source>
        <translation>Reemplazar por %1 en %2</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>cambiadas</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>sin cambios</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>eliminadas</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>excluidas</translation>
    </message>
    <message>
        <source>Review the impact</source>
        <translation>Revisar el impacto</translation>
    </message>
    <message>
        <source>Nothing has changed yet in %1.</source>
        <translation>Aún no ha cambiado nada en %1.</translation>
    </message>
    <message numerus="yes">
        <source>Load %Ln table(s)</source>
        <translation>
            <numerusform>Cargar %Ln tabla</numerusform>
            <numerusform>Cargar %Ln tablas</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>%1 was not changed</source>
        <translation>%1 no se modificó</translation>
    </message>
    <message>
        <source>Load queue</source>
        <translation>Cola de carga</translation>
    </message>
    <message>
        <source>Cancel all</source>
        <translation>Cancelar todo</translation>
    </message>
    <message>
        <source>Clear what has ended</source>
        <translation>Quitar las terminadas</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Drag a break. Double-click adds or removes one.</source>
        <translation>Arrastre un corte. Doble clic añade o quita uno.</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Como en el archivo</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>coma</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>punto y coma</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>tab</translation>
    </message>
    <message>
        <source>pipe</source>
        <translation>barra</translation>
    </message>
    <message>
        <source>hash</source>
        <translation>numeral</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>double</source>
        <translation>doble</translation>
    </message>
    <message>
        <source>single</source>
        <translation>simple</translation>
    </message>
    <message>
        <source>fixed width</source>
        <translation>ancho fijo</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>%1 (auto)</source>
        <translation>%1 (auto)</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Delimitador</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Comilla</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Lines to skip</source>
        <translation>Líneas que omitir</translation>
    </message>
    <message>
        <source>Header rows</source>
        <translation>Filas de encabezado</translation>
    </message>
    <message>
        <source>Quotes within quotes</source>
        <translation>Comillas entre comillas</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Orden de fecha</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Signo decimal</translation>
    </message>
    <message>
        <source>Land every column as text</source>
        <translation>Cargar cada columna como texto</translation>
    </message>
    <message>
        <source>Land each record whole, as JSON</source>
        <translation>Cargar cada registro entero, como JSON</translation>
    </message>
    <message>
        <source>Land each file as one row, with its bytes</source>
        <translation>Cargar cada archivo como una fila, con sus bytes</translation>
    </message>
    <message>
        <source>Flatten nested objects</source>
        <translation>Aplanar objetos anidados</translation>
    </message>
    <message>
        <source>More read options</source>
        <translation>Más opciones de lectura</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encab.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>doubled</source>
        <translation>duplicadas</translation>
    </message>
    <message>
        <source>after a backslash</source>
        <translation>tras barra inversa</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>día primero</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>mes primero</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>Places that could hold the records</source>
        <translation>Lugares donde podrían estar los registros</translation>
    </message>
    <message>
        <source>Where the records are</source>
        <translation>Dónde están los registros</translation>
    </message>
    <message>
        <source>the whole document</source>
        <translation>todo el documento</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln registro</numerusform>
            <numerusform>%Ln registros</numerusform>
        </translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Abrir archivos</translation>
    </message>
    <message>
        <source>Recipes and more</source>
        <translation>Recetas y más</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Orígenes</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Abrir carpeta</translation>
    </message>
    <message>
        <source>Repeat the last load</source>
        <translation>Repetir la última carga</translation>
    </message>
    <message numerus="yes">
        <source>Load %Ln selected table(s)</source>
        <translation>
            <numerusform>Cargar %Ln tabla elegida</numerusform>
            <numerusform>Cargar %Ln tablas elegidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Load all %Ln table(s)</source>
        <translation>
            <numerusform>Cargar %Ln tabla</numerusform>
            <numerusform>Cargar las %Ln tablas</numerusform>
        </translation>
    </message>
    <message>
        <source>Load the table</source>
        <translation>Cargar la tabla</translation>
    </message>
    <message>
        <source>Open a file first.</source>
        <translation>Abra antes un archivo.</translation>
    </message>
    <message>
        <source>Open a recipe…</source>
        <translation>Abrir receta…</translation>
    </message>
    <message>
        <source>Recipes (*.toml)</source>
        <translation>Recetas (*.toml)</translation>
    </message>
    <message>
        <source>Run the recipe %1</source>
        <translation>Ejecutar la receta %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>Export scripts for %1…</source>
        <translation>Exportar scripts para %1…</translation>
    </message>
    <message>
        <source>Mask key…</source>
        <translation>Clave de máscara…</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>Pegar celdas</translation>
    </message>
    <message>
        <source>Combine files by a pattern…</source>
        <translation>Combinar archivos por patrón…</translation>
    </message>
    <message>
        <source>Close the selected files</source>
        <translation>Cerrar los archivos elegidos</translation>
    </message>
    <message>
        <source>Close all</source>
        <translation>Cerrar todo</translation>
    </message>
    <message>
        <source>Mask key</source>
        <translation>Clave de máscara</translation>
    </message>
    <message>
        <source>A long secret for hashing. Values hashed with the same key still join, so use one key for all loads. It goes to the system&apos;s keychain, and never into a recipe or the database.</source>
        <translation>Un secreto largo para el hash. Los valores con hash de la misma clave aún pueden unirse, así que use una sola clave para todas las cargas. Se guarda en el llavero del sistema, nunca en una receta ni en la base de datos.</translation>
    </message>
    <message>
        <source>Combine files by a pattern</source>
        <translation>Combinar archivos por patrón</translation>
    </message>
    <message>
        <source>The files in this folder that match go to one table. A name in braces becomes a column, filled from each file&apos;s name; {date} fills _extracted_at, and * stands for anything.</source>
        <translation>Los archivos de esta carpeta que coincidan van a una sola tabla. Un nombre entre llaves se convierte en una columna, que se llena con el nombre de cada archivo; {date} llena _extracted_at, y * equivale a cualquier texto.</translation>
    </message>
    <message>
        <source>Table options</source>
        <translation>Opciones de tabla</translation>
    </message>
    <message>
        <source>Constant columns</source>
        <translation>Columnas constantes</translation>
    </message>
    <message>
        <source>One a line, such as _index=stoxx_usa_50</source>
        <translation>Una por línea, como _index=stoxx_usa_50</translation>
    </message>
    <message>
        <source>Keep only records with</source>
        <translation>Solo registros con</translation>
    </message>
    <message>
        <source>One a line, such as region=EU</source>
        <translation>Una por línea, como region=EU</translation>
    </message>
    <message>
        <source>Column for _source_updated_at</source>
        <translation>Columna para _source_updated_at</translation>
    </message>
    <message>
        <source>(not added)</source>
        <translation>(no se añade)</translation>
    </message>
    <message>
        <source>Indexed columns</source>
        <translation>Columnas indexadas</translation>
    </message>
    <message>
        <source>Business keys, separated by commas</source>
        <translation>Claves de negocio, separadas por comas</translation>
    </message>
    <message>
        <source>Add _extracted_at: the date in the file&apos;s name, or when it was saved</source>
        <translation>Añadir _extracted_at: la fecha del nombre del archivo o la de su guardado</translation>
    </message>
    <message>
        <source>Number the rows with a surrogate id</source>
        <translation>Numerar las filas con un id sustituto</translation>
    </message>
    <message>
        <source>Partition by ingestion date</source>
        <translation>Particionar por fecha de ingesta</translation>
    </message>
    <message>
        <source>Keep the original, to verify and replay after the file is gone</source>
        <translation>Conservar el original, para verificar y repetir sin el archivo</translation>
    </message>
    <message>
        <source>This can be chosen only for a table that does not exist yet.</source>
        <translation>Solo se puede elegir para una tabla que aún no existe.</translation>
    </message>
    <message>
        <source>The original holds what the masks or the scope leave out.</source>
        <translation>El original contiene lo que excluyen las máscaras o el alcance.</translation>
    </message>
    <message>
        <source>_source_updated_at from</source>
        <translation>_source_updated_at de</translation>
    </message>
    <message>
        <source>Indexes on</source>
        <translation>Índices en</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Slice column</source>
        <translation>Col. de segmento</translation>
    </message>
    <message>
        <source>Slice value</source>
        <translation>Valor segmento</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Load this table</source>
        <translation>Cargar esta tabla</translation>
    </message>
    <message>
        <source>Adds the rows.</source>
        <translation>Añade las filas.</translation>
    </message>
    <message>
        <source>The table becomes these files.</source>
        <translation>La tabla pasa a ser estos archivos.</translation>
    </message>
    <message>
        <source>Replaces only the rows that share a value in one column.</source>
        <translation>Reemplaza solo las filas que comparten un valor en una columna.</translation>
    </message>
    <message>
        <source>Adds new keys, corrects changed rows and leaves the rest.</source>
        <translation>Añade claves nuevas, corrige filas cambiadas y deja el resto.</translation>
    </message>
    <message>
        <source>each in the file</source>
        <translation>los del archivo</translation>
    </message>
    <message>
        <source>on</source>
        <translation>por</translation>
    </message>
    <message>
        <source>Table options: scope, extra columns, indexes, partitions, originals</source>
        <translation>Opciones de tabla: alcance, columnas extra, índices, particiones, originales</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>En</translation>
    </message>
    <message>
        <source>column</source>
        <translation>columna</translation>
    </message>
    <message>
        <source>key columns</source>
        <translation>columnas clave</translation>
    </message>
    <message>
        <source>Ingot previews each file, types its columns and lands it in PostgreSQL, with every record accounted for. There is nothing to set up: it brings its own database.</source>
        <translation>Ingot muestra cada archivo, asigna tipos a sus columnas y lo carga en PostgreSQL, dando cuenta de cada registro. No hay nada que configurar: trae su propia base de datos.</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>Try the sample data</source>
        <translation>Probar datos de ejemplo</translation>
    </message>
    <message>
        <source>Repeat the last load: %1</source>
        <translation>Repetir la última carga: %1</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Linaje</translation>
    </message>
    <message>
        <source>Save as SVG…</source>
        <translation>Guardar como SVG…</translation>
    </message>
    <message>
        <source>Save as Mermaid…</source>
        <translation>Guardar como Mermaid…</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>No loads yet</source>
        <translation>Aún no hay cargas</translation>
    </message>
    <message>
        <source>Its batch</source>
        <translation>Su lote</translation>
    </message>
    <message>
        <source>Its table over time</source>
        <translation>Su tabla en el tiempo</translation>
    </message>
    <message>
        <source>The ledger cannot be read</source>
        <translation>No se puede leer el diario</translation>
    </message>
    <message>
        <source>Each load leaves a receipt here, with its counts and its time.</source>
        <translation>Cada carga deja aquí un recibo, con sus recuentos y su tiempo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s), started %1</source>
        <translation>
            <numerusform>%Ln tabla, inicio: %1</numerusform>
            <numerusform>%Ln tablas, inicio: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln load(s) of %1</source>
        <translation>
            <numerusform>%Ln carga de %1</numerusform>
            <numerusform>%Ln cargas de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; the %2 around this one</source>
        <translation>%1; las %2 en torno a esta</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Deshacer…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Save as a web page…</source>
        <translation>Guardar como página web…</translation>
    </message>
    <message>
        <source>Save as JSON…</source>
        <translation>Guardar como JSON…</translation>
    </message>
    <message>
        <source>Save the receipt</source>
        <translation>Guardar el recibo</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message>
        <source>Receipt for load %1</source>
        <translation>Recibo de la carga %1</translation>
    </message>
    <message>
        <source>Wait for the current action to end.</source>
        <translation>Espere a que termine la acción actual.</translation>
    </message>
    <message>
        <source>Nothing of this load stands in the table.</source>
        <translation>No hay nada de esta carga en la tabla.</translation>
    </message>
    <message>
        <source>The source could not be read.</source>
        <translation>No se pudo leer el origen.</translation>
    </message>
    <message>
        <source>Undo load %1?</source>
        <translation>¿Deshacer la carga %1?</translation>
    </message>
    <message>
        <source>%1 goes back to how it was before this load. Any files that were loaded into it together with %2 are undone too.</source>
        <translation>%1 vuelve a como estaba antes de esta carga. También se deshacen los archivos que se cargaron en ella junto con %2.</translation>
    </message>
    <message>
        <source>Undo the load</source>
        <translation>Deshacer la carga</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Precios</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Cargas</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>Alternar entre claro y oscuro</translation>
    </message>
    <message>
        <source>Connect to another database</source>
        <translation>Conectar a otra base de datos</translation>
    </message>
    <message>
        <source>Loads go to %1</source>
        <translation>Las cargas van a %1</translation>
    </message>
    <message>
        <source>Loads are still running</source>
        <translation>Aún hay cargas en curso</translation>
    </message>
    <message>
        <source>Closing cancels them. Their tables stay as they were, and those that have landed stay landed.</source>
        <translation>Al cerrar se cancelan. Sus tablas quedan como estaban, y las ya cargadas siguen cargadas.</translation>
    </message>
    <message>
        <source>Cancel them and close</source>
        <translation>Cancelarlas y cerrar</translation>
    </message>
    <message>
        <source>Keep loading</source>
        <translation>Seguir cargando</translation>
    </message>
    <message>
        <source>Highlight a load</source>
        <translation>Resaltar una carga</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>A logarithmic price scale</source>
        <translation>Escala de precios logarítmica</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, click a candle for its source</source>
        <translation>Rueda para ampliar, arrastre para mover, clic en una vela para ver su origen</translation>
    </message>
    <message>
        <source>1D</source>
        <translation>1D</translation>
    </message>
    <message>
        <source>1W</source>
        <translation>1S</translation>
    </message>
    <message>
        <source>1M</source>
        <translation>1M</translation>
    </message>
    <message>
        <source>3M</source>
        <translation>3M</translation>
    </message>
    <message>
        <source>1Y</source>
        <translation>1A</translation>
    </message>
    <message>
        <source>5Y</source>
        <translation>5A</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln day(s)</source>
        <translation>
            <numerusform>El último día</numerusform>
            <numerusform>Los últimos %Ln días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln bar(s)</source>
        <translation>
            <numerusform>De %Ln vela</numerusform>
            <numerusform>De %Ln velas</numerusform>
        </translation>
    </message>
    <message>
        <source>Moving averages</source>
        <translation>Medias móviles</translation>
    </message>
    <message>
        <source>Averages</source>
        <translation>Medias</translation>
    </message>
    <message>
        <source>Previous defect (Shift+F3)</source>
        <translation>Defecto anterior (Mayús+F3)</translation>
    </message>
    <message>
        <source>Next defect (F3)</source>
        <translation>Defecto siguiente (F3)</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>Defectos</translation>
    </message>
    <message>
        <source>Click a candle or a defect to see its row, its load and its line in the source file.</source>
        <translation>Haga clic en una vela o un defecto para ver su fila, su carga y su línea en el archivo de origen.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>The latest bars show while the others are read.</source>
        <translation>Se muestran las últimas velas mientras se leen las demás.</translation>
    </message>
    <message>
        <source>Its time cannot be read, so it is not on the chart.</source>
        <translation>No se puede leer su fecha, así que no está en el gráfico.</translation>
    </message>
    <message>
        <source>Dates in text</source>
        <translation>Fechas en texto</translation>
    </message>
    <message>
        <source>Price columns</source>
        <translation>Columnas de precio</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Date or time</source>
        <translation>Fecha u hora</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Hora del día</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>price</comment>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>price</comment>
        <translation>Cierre</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>As the values suggest</source>
        <translation>Según los valores</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Go by the names</source>
        <translation>Según nombres</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguno)</translation>
    </message>
    <message>
        <source>Choose a date or time, and all four prices.</source>
        <translation>Elija una fecha u hora y los cuatro precios.</translation>
    </message>
    <message>
        <source>Choose columns…</source>
        <translation>Elegir columnas…</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Choose the price columns</source>
        <translation>Elegir las columnas de precio</translation>
    </message>
    <message>
        <source>Save or copy the picture</source>
        <translation>Guardar o copiar la imagen</translation>
    </message>
    <message>
        <source>Expected symbols</source>
        <translation>Símbolos esperados</translation>
    </message>
    <message>
        <source>Reading every symbol…</source>
        <translation>Leyendo los símbolos…</translation>
    </message>
    <message>
        <source>No table has the columns symbol and price_data_start.</source>
        <translation>Ninguna tabla tiene las columnas symbol y price_data_start.</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The cell&apos;s value</source>
        <translation>El valor de la celda</translation>
    </message>
    <message>
        <source>Choose a cell to see all of it.</source>
        <translation>Elija una celda para verla entera.</translation>
    </message>
    <message>
        <source>Column to filter</source>
        <translation>Columna que filtrar</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Load to show</source>
        <translation>Carga que mostrar</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Rescatados</translation>
    </message>
    <message>
        <source>Cell and source</source>
        <translation>Celda y origen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>A row that Ingot loaded shows its line in the source file here.</source>
        <translation>Una fila cargada por Ingot muestra aquí su línea del archivo de origen.</translation>
    </message>
    <message>
        <source>The rows cannot be read</source>
        <translation>No se pueden leer las filas</translation>
    </message>
    <message>
        <source>No row matches</source>
        <translation>Ninguna fila coincide</translation>
    </message>
    <message>
        <source>Remove a filter to see more.</source>
        <translation>Quite un filtro para ver más.</translation>
    </message>
    <message>
        <source>Only rows with something in _rescued</source>
        <translation>Solo filas con algo en _rescued</translation>
    </message>
    <message>
        <source>Show the cell and its source</source>
        <translation>Ver la celda y su origen</translation>
    </message>
    <message>
        <source>Only rows with this value</source>
        <translation>Solo filas con este valor</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Ordenar por esta columna</translation>
    </message>
    <message>
        <source>Any column</source>
        <translation>Toda columna</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>Quitar este filtro</translation>
    </message>
    <message>
        <source>All loads</source>
        <translation>Toda carga</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Restricciones</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>The loads that fed it</source>
        <translation>Cargas que la llenaron</translation>
    </message>
    <message>
        <source>Copy the statement</source>
        <translation>Copiar la sentencia</translation>
    </message>
    <message>
        <source>Size and freshness</source>
        <translation>Tamaño y vigencia</translation>
    </message>
    <message>
        <source>No indexes</source>
        <translation>Sin índices</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>Índices</translation>
    </message>
    <message>
        <source>Ingot changes only the tables that it made.</source>
        <translation>Ingot solo modifica las tablas que creó.</translation>
    </message>
    <message>
        <source>Another change is under way.</source>
        <translation>Hay otro cambio en curso.</translation>
    </message>
    <message>
        <source>Lift the protection first.</source>
        <translation>Quite antes la protección.</translation>
    </message>
    <message>
        <source>Save its files…</source>
        <translation>Guardar sus archivos…</translation>
    </message>
    <message>
        <source>Export to a Delta lake…</source>
        <translation>Exportar a un lago Delta…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Rebuild with other types…</source>
        <translation>Reconstruir con otros tipos…</translation>
    </message>
    <message>
        <source>Lift the protection…</source>
        <translation>Quitar la protección…</translation>
    </message>
    <message>
        <source>Protect history…</source>
        <translation>Proteger historial…</translation>
    </message>
    <message>
        <source>Drop…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>Its rows, views and loads stay with it. Recipes that name it will make a new table.</source>
        <translation>Conserva sus filas, vistas y cargas. Las recetas que la nombren crearán una tabla nueva.</translation>
    </message>
    <message>
        <source>Renamed to %1.</source>
        <translation>Renombrada como %1.</translation>
    </message>
    <message>
        <source>Rebuild with other types</source>
        <translation>Reconstruir con otros tipos</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Reconstruir</translation>
    </message>
    <message>
        <source>Protect the history of %1?</source>
        <translation>¿Proteger el historial de %1?</translation>
    </message>
    <message>
        <source>Lift the protection of %1?</source>
        <translation>¿Quitar la protección de %1?</translation>
    </message>
    <message>
        <source>The server will refuse UPDATE, DELETE and TRUNCATE from anyone. Loads can then only append, and cannot be undone.</source>
        <translation>El servidor rechazará UPDATE, DELETE y TRUNCATE de cualquiera. Las cargas solo podrán añadir y no se podrán deshacer.</translation>
    </message>
    <message>
        <source>Its rows can then be changed and deleted again.</source>
        <translation>Sus filas se podrán volver a cambiar y borrar.</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>Proteger</translation>
    </message>
    <message>
        <source>Lift it</source>
        <translation>Quitarla</translation>
    </message>
    <message>
        <source>The history is protected.</source>
        <translation>El historial está protegido.</translation>
    </message>
    <message>
        <source>The protection is lifted.</source>
        <translation>Se quitó la protección.</translation>
    </message>
    <message>
        <source>Drop %1?</source>
        <translation>¿Eliminar %1?</translation>
    </message>
    <message>
        <source>Drop the table</source>
        <translation>Eliminar la tabla</translation>
    </message>
    <message>
        <source>Dropped %1.</source>
        <translation>Se eliminó %1.</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Estructura</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>Cancelar la exportación</translation>
    </message>
    <message>
        <source>There are no rows to export.</source>
        <translation>No hay filas que exportar.</translation>
    </message>
    <message>
        <source>Rename, rebuild, protect or drop</source>
        <translation>Renombrar, reconstruir, proteger o eliminar</translation>
    </message>
    <message>
        <source>The tables cannot be read</source>
        <translation>No se pueden leer las tablas</translation>
    </message>
    <message>
        <source>No tables yet</source>
        <translation>Aún no hay tablas</translation>
    </message>
    <message>
        <source>Load a file on the Import page, and its table appears here.</source>
        <translation>Cargue un archivo en la página Importar y su tabla aparecerá aquí.</translation>
    </message>
    <message>
        <source>Its row</source>
        <translation>Su fila</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Load %1, %2</source>
        <translation>Carga %1, %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>y %Ln más</numerusform>
            <numerusform>y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Guardar como PNG…</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copiar la imagen</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Nada destaca.</translation>
    </message>
    <message>
        <source>This translation is machine-made.</source>
        <translation>Esta traducción es automática.</translation>
    </message>
    <message>
        <source>new</source>
        <comment>rows</comment>
        <translation>nuevas</translation>
    </message>
    <message>
        <source>Enter the key…</source>
        <translation>Introducir la clave…</translation>
    </message>
    <message>
        <source>The preview waits for the mask key</source>
        <translation>La vista previa espera la clave de máscara</translation>
    </message>
    <message>
        <source>Save it as %1?</source>
        <translation>¿Guardarlo como %1?</translation>
    </message>
    <message>
        <source>Ingot can save this only as %1. Any file that already has the new name is replaced.</source>
        <translation>Ingot solo puede guardar esto como %1. Se sustituye cualquier archivo que ya tenga el nuevo nombre.</translation>
    </message>
    <message>
        <source>Filter, then Enter: text, =exact, &gt;100, null, a &lt;&gt; b*c</source>
        <translation>Filtro e Intro: texto, =exacto, &gt;100, null, a &lt;&gt; b*c</translation>
    </message>
    <message>
        <source>Export the rows as CSV or a workbook</source>
        <translation>Exportar las filas como CSV o libro</translation>
    </message>
    <message>
        <source>The picture could not be made.</source>
        <translation>No se pudo crear la imagen.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>No record</source>
        <translation>No es registro</translation>
    </message>
    <message>
        <source>Clear the marks, and guess again</source>
        <translation>Borrar las marcas y volver a deducir</translation>
    </message>
    <message>
        <source>Click a line above, or drag over several, to say what they are.</source>
        <translation>Haga clic en una línea, o arrastre sobre varias, para indicar qué son.</translation>
    </message>
    <message>
        <source>Fill empty values down</source>
        <translation>Rellenar hacia abajo los valores vacíos</translation>
    </message>
    <message>
        <source>as in a database&apos;s dump</source>
        <translation>como en el volcado de una base de datos</translation>
    </message>
    <message>
        <source>Rows to leave out at the end</source>
        <translation>Filas que omitir al final</translation>
    </message>
    <message>
        <source>Land totals, footers and notes as records</source>
        <translation>Cargar totales, pies y notas como registros</translation>
    </message>
    <message>
        <source>Earlier deliveries</source>
        <translation>Entregas anteriores</translation>
    </message>
    <message>
        <source>This delivery</source>
        <translation>Esta entrega</translation>
    </message>
    <message>
        <source>Distributions</source>
        <translation>Distribuciones</translation>
    </message>
    <message>
        <source>Unlike earlier deliveries</source>
        <translation>Distinto de las entregas anteriores</translation>
    </message>
    <message>
        <source>The first records that show it</source>
        <translation>Los primeros registros que lo muestran</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Add to the table on show</source>
        <translation>Añadir a la tabla mostrada</translation>
    </message>
    <message>
        <source>The ticked checks stay with their table from its next load on, and run on every load.</source>
        <translation>Las comprobaciones marcadas quedan con su tabla desde su próxima carga, y se ejecutan en cada una.</translation>
    </message>
    <message>
        <source>Add a check</source>
        <translation>Añadir una comprobación</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiados</translation>
    </message>
    <message>
        <source>Values in A</source>
        <translation>Valores en A</translation>
    </message>
    <message>
        <source>Values in B</source>
        <translation>Valores en B</translation>
    </message>
    <message>
        <source>Sum in A</source>
        <translation>Suma en A</translation>
    </message>
    <message>
        <source>Sum in B</source>
        <translation>Suma en B</translation>
    </message>
    <message>
        <source>only in B</source>
        <translation>solo en B</translation>
    </message>
    <message>
        <source>only in A</source>
        <translation>solo en A</translation>
    </message>
    <message>
        <source>The first %1 of each kind are shown.</source>
        <translation>Se muestran las primeras %1 de cada clase.</translation>
    </message>
    <message>
        <source>Save the differences…</source>
        <translation>Guardar las diferencias…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Key columns, or none to compare whole rows</source>
        <translation>Columnas clave, o ninguna para comparar filas enteras</translation>
    </message>
    <message>
        <source>A file, a table, or load:12</source>
        <translation>Un archivo, una tabla o load:12</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>These cannot be compared</source>
        <translation>No se pueden comparar</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Choose two sides</source>
        <translation>Elija dos lados</translation>
    </message>
    <message>
        <source>Each is a file, a table or one load of a table. Nothing is changed.</source>
        <translation>Cada uno es un archivo, una tabla o una carga de una tabla. No se cambia nada.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hacia</translation>
    </message>
    <message>
        <source>Add the join</source>
        <translation>Añadir el enlace</translation>
    </message>
    <message>
        <source>The data nearly always holds to these. The ticked ones go into the recipe and to the Import page, and then run on every load.</source>
        <translation>Los datos casi siempre las cumplen. Las marcadas pasan a la receta y a la página Importar, y luego se ejecutan en cada carga.</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Aceptar todas</translation>
    </message>
    <message>
        <source>Compare the deliveries…</source>
        <translation>Comparar las entregas…</translation>
    </message>
    <message>
        <source>The sender can have the faulty records, each with its reason.</source>
        <translation>El remitente puede recibir los registros defectuosos, cada uno con su motivo.</translation>
    </message>
    <message>
        <source>Send it back…</source>
        <translation>Devolver…</translation>
    </message>
    <message numerus="yes">
        <source>The data suggests %Ln check(s), and fails %1 of them today.</source>
        <translation>
            <numerusform>Los datos sugieren %Ln comprobación, y hoy fallan %1.</numerusform>
            <numerusform>Los datos sugieren %Ln comprobaciones, y hoy fallan %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln check(s) run on every load of this table.</source>
        <translation>
            <numerusform>%Ln comprobación se ejecuta en cada carga de esta tabla.</numerusform>
            <numerusform>%Ln comprobaciones se ejecutan en cada carga de esta tabla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checks…</source>
        <translation>Comprobaciones…</translation>
    </message>
    <message>
        <source>Not everything has been checked yet. That reads all open files, and sends the columns that have checks to the server.</source>
        <translation>Aún no se ha comprobado todo. Eso lee todos los archivos abiertos y envía al servidor las columnas con comprobaciones.</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Comprobar ahora</translation>
    </message>
    <message>
        <source>Comparing with earlier deliveries…</source>
        <translation>Comparando con entregas anteriores…</translation>
    </message>
    <message>
        <source>The rows that go, against those that come</source>
        <translation>Las filas que salen, frente a las que entran</translation>
    </message>
    <message>
        <source>Compare with its table…</source>
        <translation>Comparar con su tabla…</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Comparar con…</translation>
    </message>
    <message>
        <source>Some records fail a check, or have values that were rescued.</source>
        <translation>Algunos registros fallan una comprobación o tienen valores rescatados.</translation>
    </message>
    <message>
        <source>The check over the loads</source>
        <translation>La comprobación a lo largo de las cargas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Show the failing rows</source>
        <translation>Mostrar las filas que fallan</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Select a check that fails.</source>
        <translation>Seleccione una comprobación que falle.</translation>
    </message>
    <message>
        <source>Select a check.</source>
        <translation>Seleccione una comprobación.</translation>
    </message>
    <message>
        <source>Undo the last rebuild</source>
        <translation>Deshacer la última reconstrucción</translation>
    </message>
    <message>
        <source>Rescue the values that do not fit?</source>
        <translation>¿Rescatar los valores que no encajan?</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Rescatarlos</translation>
    </message>
    <message>
        <source>The table is rewritten, and its readers wait meanwhile. The old types go; no row or value does. Where a few values do not fit, Ingot offers to rescue them. It can be undone.</source>
        <translation>La tabla se reescribe, y sus lectores esperan mientras tanto. Se van los tipos antiguos, pero ninguna fila ni valor. Si unos pocos valores no encajan, Ingot ofrece rescatarlos. Se puede deshacer.</translation>
    </message>
    <message>
        <source>The first %1 found, of %2</source>
        <translation>Los primeros %1 hallados, de %2</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Agrupar por</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Dividir por</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Volver a la tabla</translation>
    </message>
    <message>
        <source>Open under Rows</source>
        <translation>Abrir en Filas</translation>
    </message>
    <message>
        <source>not split</source>
        <translation>sin dividir</translation>
    </message>
    <message>
        <source>load</source>
        <translation>carga</translation>
    </message>
    <message>
        <source>split by %1</source>
        <translation>dividido por %1</translation>
    </message>
    <message>
        <source>Sum of %1</source>
        <translation>Suma de %1</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Media de %1</translation>
    </message>
    <message>
        <source>There is no chart</source>
        <translation>No hay gráfico</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>About Ingot</source>
        <translation>Acerca de Ingot</translation>
    </message>
    <message>
        <source>Every record is accounted for, and no value changes meaning on the way in.</source>
        <translation>Se da cuenta de cada registro, y ningún valor cambia de significado al entrar.</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3. It runs on Qt %1, and its icons are Bootstrap Icons.</source>
        <translation>Software libre bajo la GNU GPL, versión 3. Funciona con Qt %1, y sus iconos son Bootstrap Icons.</translation>
    </message>
    <message>
        <source>Rename the column</source>
        <translation>Renombrar la columna</translation>
    </message>
    <message>
        <source>It lands as:</source>
        <translation>Se carga como:</translation>
    </message>
    <message>
        <source>Land in</source>
        <translation>Cargar en</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Omitirla</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>The mapping of the columns, and the DDL</source>
        <translation>La asignación de las columnas y el DDL</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Ejecutar de nuevo</translation>
    </message>
    <message>
        <source>Schedule…</source>
        <translation>Programar…</translation>
    </message>
    <message>
        <source>Both take the feed&apos;s last files and any later ones, with the choices of its last load.</source>
        <translation>Ambos toman los últimos archivos de la fuente y los posteriores, con las opciones de su última carga.</translation>
    </message>
    <message>
        <source>No load has landed yet.</source>
        <translation>Aún no ha entrado ninguna carga.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Programación</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Remove the schedule</source>
        <translation>Quitar la programación</translation>
    </message>
    <message>
        <source>Write it to the crontab</source>
        <translation>Escribir en el crontab</translation>
    </message>
    <message>
        <source>Search the ledger</source>
        <translation>Buscar en el diario</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) with rescued values</source>
        <translation>
            <numerusform>%Ln registro con valores rescatados</numerusform>
            <numerusform>%Ln registros con valores rescatados</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the rows</source>
        <translation>Mostrar las filas</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>No bar is incomplete, impossible or doubled, and there is no gap, split, spike or 100× jump.</source>
        <translation>Ninguna barra está incompleta, es imposible o se repite, y no hay huecos, splits, picos ni saltos de 100×.</translation>
    </message>
    <message>
        <source>Second table</source>
        <translation>Otra tabla</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Lay the same symbol from another table over the chart.</source>
        <translation>Superponga al gráfico el mismo símbolo de otra tabla.</translation>
    </message>
    <message>
        <source>Explore the result</source>
        <translation>Analizar el resultado</translation>
    </message>
    <message>
        <source>History and saved queries</source>
        <translation>Historial y consultas guardadas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Saved queries</source>
        <translation>Consultas guardadas</translation>
    </message>
    <message>
        <source>Save this query…</source>
        <translation>Guardar esta consulta…</translation>
    </message>
    <message>
        <source>Save this query</source>
        <translation>Guardar esta consulta</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Su nombre:</translation>
    </message>
    <message>
        <source>The query was not saved, because it may hold a password or a key.</source>
        <translation>La consulta no se guardó, porque puede contener una contraseña o una clave.</translation>
    </message>
    <message>
        <source>Forget a saved query</source>
        <translation>Olvidar una consulta guardada</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>Borrar el historial</translation>
    </message>
    <message>
        <source>Run a query first.</source>
        <translation>Ejecute antes una consulta.</translation>
    </message>
    <message>
        <source>Ctrl+Enter runs the statement under the cursor, read-only.</source>
        <translation>Ctrl+Intro ejecuta la sentencia del cursor, en solo lectura.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Copy</source>
        <comment>verb</comment>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The query, run anew for each chart</source>
        <translation>La consulta, ejecutada de nuevo para cada gráfico</translation>
    </message>
    <message>
        <source>SSH tunnel</source>
        <translation>Túnel SSH</translation>
    </message>
    <message>
        <source>Optional: user@host:port, or a name from ~/.ssh/config</source>
        <translation>Opcional: usuario@host:puerto, o un nombre de ~/.ssh/config</translation>
    </message>
    <message>
        <source>Host and Port are then as the SSH host sees them.</source>
        <translation>Host y Puerto son entonces los que ve el host SSH.</translation>
    </message>
    <message>
        <source>Remote source…</source>
        <translation>Origen remoto…</translation>
    </message>
    <message>
        <source>Remote sources</source>
        <translation>Orígenes remotos</translation>
    </message>
    <message>
        <source>Log in…</source>
        <translation>Iniciar sesión…</translation>
    </message>
    <message>
        <source>Search these rows</source>
        <translation>Buscar en estas filas</translation>
    </message>
    <message>
        <source>This source cannot be read</source>
        <translation>Este origen no puede leerse</translation>
    </message>
    <message>
        <source>A database, an SFTP server, a bucket or a web address</source>
        <translation>Una base de datos, un servidor SFTP, un bucket o una dirección web</translation>
    </message>
    <message>
        <source>Drop files or a folder here, or paste cells or an address</source>
        <translation>Suelte aquí archivos o una carpeta, o pegue celdas o una dirección</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>What the source holds</source>
        <translation>Contenido del origen</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Subir una carpeta</translation>
    </message>
    <message>
        <source>Edit this source</source>
        <translation>Editar este origen</translation>
    </message>
    <message>
        <source>Nothing is here</source>
        <translation>Aquí no hay nada</translation>
    </message>
    <message>
        <source>This login may read no table.</source>
        <translation>Este usuario no puede leer ninguna tabla.</translation>
    </message>
    <message>
        <source>none: all rows</source>
        <translation>ninguna: todas las filas</translation>
    </message>
    <message>
        <source>Only new rows, by</source>
        <translation>Solo filas nuevas, por</translation>
    </message>
    <message>
        <source>Each load takes only the rows past the last load&apos;s highest value in this column.</source>
        <translation>Cada carga toma solo las filas posteriores al valor más alto de la última carga en esta columna.</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Optional: the JSON field that holds its address</source>
        <translation>Opcional: el campo JSON con su dirección</translation>
    </message>
    <message>
        <source>Edit the query…</source>
        <translation>Editar la consulta…</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Send this variable to this host?</source>
        <translation>¿Enviar esta variable a este host?</translation>
    </message>
    <message>
        <source>A source asks for a value from your environment, which may be a password. Nothing has been sent yet. Agree only if the value is meant for this host. Ingot remembers your answer.</source>
        <translation>Un origen pide un valor de su entorno, que puede ser una contraseña. Aún no se ha enviado nada. Acepte solo si el valor es para este host. Ingot recuerda su respuesta.</translation>
    </message>
    <message>
        <source>Do not send</source>
        <translation>No enviar</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation>Contraseña o token</translation>
    </message>
    <message>
        <source>Log in to this host</source>
        <translation>Iniciar sesión en este host</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Su respuesta</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Sus respuestas</translation>
    </message>
    <message>
        <source>Forget them all</source>
        <translation>Olvidarlas todas</translation>
    </message>
    <message>
        <source>Ingot only reads, and never writes to a source.</source>
        <translation>Ingot solo lee, y nunca escribe en un origen.</translation>
    </message>
    <message>
        <source>Your SSH keys and agent are used. The host must be in known_hosts, so log in with ssh once.</source>
        <translation>Se usan sus claves y su agente de SSH. El host debe estar en known_hosts, así que entre una vez con ssh.</translation>
    </message>
    <message>
        <source>S3 bucket</source>
        <translation>Bucket de S3</translation>
    </message>
    <message>
        <source>The keys and the endpoint come from the AWS variables, or from your AWS profile.</source>
        <translation>Las claves y el punto de acceso vienen de las variables de AWS o de su perfil de AWS.</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Dirección web</translation>
    </message>
    <message>
        <source>A header&apos;s value is kept as a secret. Write ${NAME} to take it from a variable instead.</source>
        <translation>El valor de una cabecera se guarda como secreto. Escriba ${NOMBRE} para tomarlo de una variable.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Cabeceras</translation>
    </message>
    <message>
        <source>Keep its secrets in the system&apos;s keychain</source>
        <translation>Guardar sus secretos en el llavero del sistema</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Empty: as it was</source>
        <translation>Vacía: como estaba</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>New source</source>
        <translation>Nuevo origen</translation>
    </message>
    <message>
        <source>Save and connect</source>
        <translation>Guardar y conectar</translation>
    </message>
    <message>
        <source>Save and open</source>
        <translation>Guardar y abrir</translation>
    </message>
    <message>
        <source>Open all in Import</source>
        <translation>Abrir todo en Importar</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>¿Olvidar %1?</translation>
    </message>
    <message>
        <source>Its secrets leave the keychain too. Its loads and recipes stay.</source>
        <translation>Sus secretos también salen del llavero. Sus cargas y recetas se conservan.</translation>
    </message>
    <message>
        <source>Export to a Delta lake in a bucket…</source>
        <translation>Exportar a un lago Delta en un bucket…</translation>
    </message>
    <message>
        <source>Export %1 to a bucket</source>
        <translation>Exportar %1 a un bucket</translation>
    </message>
    <message>
        <source>The lake&apos;s address, such as %1.</source>
        <translation>La dirección del lago, como %1.</translation>
    </message>
</context>
</TS>

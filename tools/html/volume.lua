-- Read a volume as LaTeX read it: its whole text with the facts and the author's macros filled in,
-- and the numbers that LaTeX gave to its labels, citations, headings, chunks and all else.
local tex = require('tex')
local definitions = require('definitions')
local volume = { numbers = {}, kinds = {}, chunks = {}, noted = {} }

--- @param star string, * if spaces are to be seen
--- @param text string, with saved.awk's backspaces @return string, HTML
local function literal(star, text)
  return tex.escape(text:gsub('\b', ''):gsub(' ', star == '*' and '␣' or ' '))
end

--- Read the comment, verbatim text, address or macro that begins at `from`.
--- @return string what stands for it, integer the place after it
local function read_one(source, from)
  local after_comment = source:match('^%%[^\n]*\n?[ \t]*()', from)
  if after_comment then return source:find('^\n', after_comment) and '\n' or '', after_comment end

  local star, text, after =
    source:match('^\\begin{verbatim(%*?)}[ \t]*\n?(.-)\\end{verbatim%1}()', from)
  if star then return tex.block('<pre class="session">%s</pre>', literal(star, text)), after end

  local verb_star, _, verb, after_verb = source:match('^\\verb(%*?)([^%a*])(.-)%2()', from)
  if verb then return tex.keep('<code>%s</code>', literal(verb_star, verb)), after_verb end

  -- A bare % in an address begins no comment, and pandoc wants it escaped.
  local link = source:match('^\\url%b{}', from) or source:match('^\\href%b{}', from)
  if link then return link:gsub('%f[%%\\]%%', '\\%%'), from + #link end

  return source:sub(from, from + 1), from + 2
end

--- Verbatim text may hold a %, and a comment may hold a \verb, so we read from left to right.
--- @param source string @return string, with tokens for its verbatim text
local function without_comments(source)
  local pieces, at = {}, 1
  while true do
    local from = source:find('[%%\\]', at)
    if not from then return table.concat(pieces) .. source:sub(at) end
    local text, after = read_one(source, from)
    table.insert(pieces, source:sub(at, from - 1) .. text)
    at = after
  end
end

volume.without_comments = without_comments

--- Take the next thing of a kind that LaTeX noted: a heading's number, say, or the book's title.
--- @param kind string @return string
function volume.next(kind)
  return table.remove(volume.noted[volume.current][kind] or {}, 1)
    or tex.fail('LaTeX gave no number to this %s, and the web edition expects one', kind)
end

--- @param stem string, the path of LaTeX's files without their ending @param name string
local function read_numbers(stem, name)
  local aux = tex.read_file(stem .. '.aux')
  -- \newlabel{LABEL}{{NUMBER}{PAGE}{TITLE}{KIND.N}
  for label, number, kind in aux:gmatch('\\newlabel{([^}]*)}{(%b{})%b{}%b{}{(%a*)') do
    volume.numbers[label] = tex.inside(number)
    volume.kinds[label] = kind
  end
  for key, number in aux:gmatch('\\bibcite{(.-)}{(.-)}') do
    volume.numbers['cite:' .. key] = number
  end
  -- A chunk is known by its page and a letter, as in chunks.sty.
  local on_page = {}
  for chunk, page in aux:gmatch('\\nw@onpage{(%d+)}{(%w+)}') do
    on_page[page] = (on_page[page] or 0) + 1
    local letter = string.char(string.byte('a') - 1 + on_page[page])
    volume.chunks[chunk] = { label = page .. letter, volume = name, lines = {} }
  end
  local noted = { heading = {} }
  for number in tex.read_file(stem .. '.toc'):gmatch('\\numberline {(.-)}') do
    table.insert(noted.heading, number)
  end
  for kind, text in tex.read_file(stem .. '.numbers'):gmatch('(%a+) ?([^\n]*)\n') do
    noted[kind] = noted[kind] or {}
    table.insert(noted[kind], text)
  end
  volume.noted[name] = noted
end

--- @param path string @return string
local function read_tex(path)
  return without_comments(tex.read_file(path))
end

--- @param name string of a file in doc/book/, which need not exist @return string
local function front_or_back(name)
  local path = 'doc/book/' .. name .. '.tex'
  if not tex.exists(path) then return '' end
  return ('\\sourcefile{%s}'):format(path) .. read_tex(path)
end

--- @param folder string, where LaTeX ran @param name string, book or appendix
--- @return string, TeX in which \sourcefile marks where each file begins
function volume.read(folder, name)
  local stem = folder .. '/' .. name
  local woven_folder = folder .. '/woven/' .. name .. '/'
  read_numbers(stem, name)
  local code = tex.read_if_any(woven_folder .. 'code.txt')
  for chunk, shaded, record in code:gmatch('(%d+) (%d) (.-)\n') do
    table.insert(volume.chunks[chunk].lines, { record = record, is_marked = shaded == '1' })
  end
  for key, value in read_tex(stem .. '-facts.tex'):gmatch('\\newfact{(.-)}(%b{})') do
    definitions.facts[key] = tex.inside(value)
  end

  local indexes = read_tex(stem .. '-indexes.tex')
  local function defined(macro) return indexes:match('\\def\\' .. macro .. '(%b{})') end
  local terms, names = defined('termentries'), defined('chunkentries')
  local identifiers = defined('identifierentries')

  local function woven(passage)
    local source = read_tex(woven_folder .. passage .. '.tex')
    local file = passage:match('[^.]*')
    for number in source:gmatch('\\nwbegin{(%d+)}') do volume.chunks[number].file = file end
    return ('\\sourcefile{%s.nw}'):format(file) .. source:gsub('\\woven{(.-)}', woven) .. '\n\n'
  end

  -- A function gives each text as it is, where gsub would read the % signs in a string.
  local function exactly(text) return function() return text end end
  local frame = 'doc/book/' .. name .. '.tex'
  local body = read_tex(frame):match('\\begin{document}(.*)\\end{document}')
  body = definitions.apply(tex.rewrite(('\\sourcefile{%s}'):format(frame) .. body, {
    { '\\wovenfiles', exactly(tex.inside(defined('wovenfiles'))) },
    { '\\InputIfFileExists{(.-)}{}{}', front_or_back },
    { '\\input{(.-)}', front_or_back },
    { '\\woven{(.-)}', woven },
    { '\\bibliography%b{}', exactly(without_comments(tex.read_if_any(stem .. '.bbl'))) },
    { '\\nowebchunks', exactly('\\nwlist' .. names) },
    { '\\nowebindex', exactly('\\nwlist' .. identifiers) },
    { '\\nwindexes', exactly('\\nwindexes' .. terms .. names .. identifiers) },
  }))
  for number, title in body:gmatch('\\nwbegin{(%d+)}(%b{})') do
    volume.chunks[number].title = tex.inside(title)
  end
  return body
end

return volume

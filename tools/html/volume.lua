-- Read a volume as LaTeX read it: its whole text with the facts and the author's macros filled in,
-- and the numbers that LaTeX gave to its labels, citations, headings, chunks and all else.
local tex = require('tex')
local definitions = require('definitions')
local volume = { numbers = {}, kinds = {}, chunks = {}, noted = {} }

--- @param star string, * if spaces are to be seen @param text string, with saved.awk's backspaces @return string, HTML
local function literal(star, text)
  return tex.escape(text:gsub('\b', ''):gsub(' ', star == '*' and '␣' or ' '))
end

--- @return string what stands for the comment or macro that begins at `from`, integer the place after it
local function read_one(source, from)
  local after = source:match('^%%[^\n]*\n?[ \t]*()', from)
  if after then return source:find('^\n', after) and '\n' or '', after end
  local star, text, rest = source:match('^\\begin{verbatim(%*?)}[ \t]*\n?(.-)\\end{verbatim%1}()', from)
  if star then return tex.block('<pre class="session">%s</pre>', literal(star, text)), rest end
  local verb = { source:match('^\\verb(%*?)([^%a*])(.-)%2()', from) }
  if verb[1] then return tex.keep('<code>%s</code>', literal(verb[1], verb[3])), verb[4] end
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
    pieces[#pieces + 1], at = source:sub(at, from - 1) .. text, after
  end
end

volume.without_comments = without_comments

--- Take the next thing of a kind that LaTeX noted: a heading's number, say, or the book's title.
--- @param kind string @return string
function volume.next(kind)
  return table.remove(volume.noted[volume.current][kind] or {}, 1)
    or tex.fail('LaTeX gave no number to this %s, and the web edition expects one', kind)
end

--- A chunk is known by its page and a letter, as in chunks.sty.
local function read_numbers(stem, name)
  local aux, on_page = tex.read_file(stem .. '.aux'), {}
  for label, number, anchor in aux:gmatch('\\newlabel{([^}]*)}{(%b{})%b{}%b{}{(%a*)') do
    volume.numbers[label], volume.kinds[label] = tex.inside(number), anchor
  end
  for key, number in aux:gmatch('\\bibcite{(.-)}{(.-)}') do volume.numbers['cite:' .. key] = number end
  for chunk, page in aux:gmatch('\\nw@onpage{(%d+)}{(%w+)}') do
    on_page[page] = (on_page[page] or 0) + 1
    volume.chunks[chunk] = { label = page .. string.char(96 + on_page[page]), volume = name, lines = {} }
  end
  local noted = { heading = {} }
  for number in tex.read_file(stem .. '.toc'):gmatch('\\numberline {(.-)}') do table.insert(noted.heading, number) end
  for kind, text in tex.read_file(stem .. '.numbers'):gmatch('(%a+) ?([^\n]*)\n') do
    noted[kind] = noted[kind] or {}
    table.insert(noted[kind], text)
  end
  volume.noted[name] = noted
end

--- @param folder string, where LaTeX ran @param name string, book or appendix
--- @return string, TeX in which \sourcefile marks where each file begins
function volume.read(folder, name)
  local stem = folder .. '/' .. name
  read_numbers(stem, name)
  for chunk, shaded, record in tex.read_if_any(('%s/woven/%s/code.txt'):format(folder, name)):gmatch('(%d+) (%d) (.-)\n') do
    table.insert(volume.chunks[chunk].lines, { record = record, is_marked = shaded == '1' })
  end
  for key, value in without_comments(tex.read_file(stem .. '-facts.tex')):gmatch('\\newfact{(.-)}(%b{})') do
    definitions.facts[key] = tex.inside(value)
  end
  local indexes = without_comments(tex.read_file(stem .. '-indexes.tex'))
  local function defined(macro) return indexes:match('\\def\\' .. macro .. '(%b{})') end
  local function woven(passage)
    local source = without_comments(tex.read_file(('%s/woven/%s/%s.tex'):format(folder, name, passage)))
    local file = passage:match('[^.]*')
    for number in source:gmatch('\\nwbegin{(%d+)}') do volume.chunks[number].file = file end
    return ('\\sourcefile{%s.nw}'):format(file) .. source:gsub('\\woven{(.-)}', woven) .. '\n\n'
  end
  local function front_or_back(file)
    local path = 'doc/book/' .. file .. '.tex'
    return tex.exists(path) and ('\\sourcefile{%s}'):format(path) .. without_comments(tex.read_file(path)) or ''
  end
  local body = without_comments(tex.read_file('doc/book/' .. name .. '.tex')):match('\\begin{document}(.*)\\end{document}')
  body = ('\\sourcefile{doc/book/%s.tex}'):format(name) .. body
  body = definitions.apply(body:gsub('\\wovenfiles', function() return tex.inside(defined('wovenfiles')) end)
    :gsub('\\InputIfFileExists{(.-)}{}{}', front_or_back):gsub('\\input{(.-)}', front_or_back)
    :gsub('\\woven{(.-)}', woven)
    :gsub('\\bibliography%b{}', function() return without_comments(tex.read_if_any(stem .. '.bbl')) end)
    :gsub('\\nowebchunks', function() return '\\nwlist' .. defined('chunkentries') end)
    :gsub('\\nowebindex', function() return '\\nwlist' .. defined('identifierentries') end)
    :gsub('\\nwindexes', function()
      return '\\nwindexes' .. defined('termentries') .. defined('chunkentries') .. defined('identifierentries')
    end))
  for number, title in body:gmatch('\\nwbegin{(%d+)}(%b{})') do volume.chunks[number].title = tex.inside(title) end
  return body
end

return volume

-- Read a volume as LaTeX read it: its whole text with the facts filled in, and the
-- numbers that LaTeX gave to its labels, citations, headings, chunks and all else.
local tex = require('tex')
local volume = { numbers = {}, kinds = {}, chunks = {}, noted = {} }

local function verbatim(text)
  return tex.block('<pre class="session">%s</pre>', tex.escape(text))
end

local function with_literal_percents(link) return (link:gsub('%f[%%\\]%%', '\\%%')) end

local function without_comments(source)
  return (('\n' .. source):gsub('\\begin{verbatim}[ \t]*\n?(.-)\\end{verbatim}', verbatim)
    :gsub('\\verb(%p)(.-)%1', function(_, text) return tex.keep('<code>%s</code>', tex.escape(text)) end)
    :gsub('\\url%b{}', with_literal_percents):gsub('\\href%b{}', with_literal_percents):gsub('\\\\%%', '\\\\ %%')
    :gsub('%f[%%\\]%%[^\n]*\n[ \t]*\n', '\n\n'):gsub('%f[%%\\]%%[^\n]*\n[ \t]*', ''):sub(2))
end

volume.without_comments = without_comments

--- Hand a source's own macros to pandoc. @param source string @return string without them
function volume.take_definitions(source)
  local function take(definition)
    tex.definitions = tex.definitions .. definition
    return ''
  end
  return (source:gsub('\\r?e?newcommand%*?{?\\%a+}?[^{\n]*%b{}', take):gsub('\\def\\.%a*[#%d]*%b{}', take)
    :gsub('\\DeclareMathOperator%*?%b{}%b{}', take))
end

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

local function note_chunks(source, file)
  for number, title in source:gmatch('\\nwbegin{(%d+)}(%b{})') do
    volume.chunks[number].file, volume.chunks[number].title = file, tex.inside(title)
  end
end

--- @param folder string, where LaTeX ran @param name string, book or appendix
--- @return string, TeX in which \sourcefile marks where each file begins
function volume.read(folder, name)
  local stem, facts = folder .. '/' .. name, {}
  read_numbers(stem, name)
  for chunk, shaded, record in tex.read_if_any(('%s/woven/%s/code.txt'):format(folder, name)):gmatch('(%d+) (%d) (.-)\n') do
    table.insert(volume.chunks[chunk].lines, { record = record, is_marked = shaded == '1' })
  end
  for key, value in without_comments(tex.read_file(stem .. '-facts.tex')):gmatch('\\newfact{(.-)}(%b{})') do
    facts[key] = tex.inside(value)
  end
  local indexes = without_comments(tex.read_file(stem .. '-indexes.tex'))
  local function defined(macro) return indexes:match('\\def\\' .. macro .. '(%b{})') end
  local function woven(passage)
    local source = without_comments(tex.read_file(('%s/woven/%s/%s.tex'):format(folder, name, passage)))
    local file = passage:match('[^.]*')
    note_chunks(source, file)
    return ('\\sourcefile{%s.nw}'):format(file) .. source:gsub('\\woven{(.-)}', woven) .. '\n\n'
  end
  local function front_or_back(file)
    local path = 'doc/book/' .. file .. '.tex'
    return tex.exists(path) and ('\\sourcefile{%s}'):format(path) .. without_comments(tex.read_file(path)) or ''
  end
  local body = without_comments(tex.read_file('doc/book/' .. name .. '.tex')):match('\\begin{document}(.*)\\end{document}')
  body = ('\\sourcefile{doc/book/%s.tex}'):format(name) .. body
  return (body:gsub('\\wovenfiles', function() return tex.inside(defined('wovenfiles')) end)
    :gsub('\\InputIfFileExists{(.-)}{}{}', front_or_back):gsub('\\input{(.-)}', front_or_back)
    :gsub('\\woven{(.-)}', woven)
    :gsub('\\bibliography%b{}', function() return without_comments(tex.read_if_any(stem .. '.bbl')) end)
    :gsub('\\nowebchunks', function() return '\\nwlist' .. defined('chunkentries') end)
    :gsub('\\nowebindex', function() return '\\nwlist' .. defined('identifierentries') end)
    :gsub('\\nwindexes', function()
      return '\\nwindexes' .. defined('termentries') .. defined('chunkentries') .. defined('identifierentries')
    end)
    :gsub('\\fact{(.-)}', function(key) return facts[key] or facts['*'] or tex.fail('no fact is named %s', key) end))
end

return volume

-- The chunks, from the lines that weave.awk has recorded; the macros of chunks.sty; and other text
-- in the code font. A chunk's `number` is a string, and counts all the chunks of both volumes.
local tex = require('tex')
local volume = require('volume')
local chunks = volume.chunks
local keep, inside, macros = tex.keep, tex.inside, tex.macros

local function slug_of_file(chunk)
  return tex.slug(chunk.file:gsub('^src/', ''))
end

--- @return table the chunk, with its `name` as HTML, and the `family` that all its pieces share
local function describe(number)
  local chunk = chunks[number]
  if not chunk.name then
    chunk.name = tex.inline(chunk.title)
    local slug = tex.slug(chunk.name)
    chunk.family = slug_of_file(chunk) .. '-' .. (slug == '' and 'program' or slug)
  end
  return chunk
end

--- An anchor is made of the file, the chunk's name, and which piece of it this is.
local function anchor(number)
  local chunk, piece = describe(number), 1
  for n = tonumber(number) - 1, 1, -1 do
    local other = tostring(n)
    if chunks[other].file == chunk.file and describe(other).family == chunk.family then
      piece = piece + 1
    end
  end
  return chunk.family .. (piece > 1 and '.' .. piece or '')
end

local function link(number, html, class)
  local attribute = class and ' class="' .. class .. '"' or ''
  return keep('<a%s href="#%s">%s</a>', attribute, anchor(number), html)
end

local function anchor_of_line(number, identifier)
  return slug_of_file(chunks[number]) .. '.' .. identifier
end

--- An identifier leads to the line that defines it, unless its chunk is not C.
local function link_to_line(number, identifier, html)
  for _, code in ipairs(chunks[number].lines) do
    if code.record:find('\1defined\2' .. identifier .. '\3', 1, true) then
      return keep('<a href="#%s">%s</a>', anchor_of_line(number, identifier), html)
    end
  end
  return link(number, html)
end

--- Each volume counts its own pages, so a chunk of the other volume is known by the volume's name.
local function reference(number, class)
  local chunk = chunks[number]
  return link(number, chunk.volume == volume.current and chunk.label or chunk.volume, class)
end

local function use(number)
  local name = link(number, describe(number).name, 'name')
  return keep('<span class="use">⟨%s %s⟩</span>', name, reference(number, 'label'))
end

local marks = {
  keyword = '<b>%s</b>', comment = '<i>%s</i>', string = '<span class="string">%s</span>',
}
local fonts = { textbf = '<strong>%s</strong>', textit = '<em>%s</em>', emph = '<em>%s</em>' }
local characters = {
  textquotesingle = "'", textasciigrave = '`', textbackslash = '\\', textasciitilde = '~',
  textasciicircum = '^', textless = '<', textgreater = '>', textbar = '|', textunderscore = '_',
  ldots = '…', dots = '…',
}

local ARROW = keep('<span class="whole">-&gt;</span>') -- which a line must not break in two

local function character(text)
  return keep('%s', tex.escape(text))
end

--- @param source string, TeX for the code font @return string, HTML with tokens
local function typewriter(source)
  local function identifier(number, word)
    local html = typewriter(inside(word))
    return link_to_line(number, tex.words(html), html)
  end
  local function in_font(name, words)
    return fonts[name] and keep(fonts[name], typewriter(words))
  end
  local text = tex.rewrite(source, {
    { '\\nwuse%b{}{(%d+)}', use },
    { '\\nwlink{(%d+)}(%b{})', identifier },
    -- TeX has five ways to spell a character: \char`x, \char92, \textbar, \_ and \~{}.
    { '\\char`\\?(.)', character },
    { '\\char(%d+)', function(code) return character(string.char(tonumber(code))) end },
    { '\\(%a+) ?', function(name) return characters[name] and character(characters[name]) end },
    { '\\([_&$%%#{}])', character },
    { '\\([~^]){}', character },
    { '%$.-%$', function(formula) return keep('%s', tex.inline(formula)) end },
    { '\\(%a+)(%b{})', in_font },
    -- \0 is the weaver's own space.
    { '\\[0 ]', ' ' },
    { '~', ' ' },
  })
  if text:find('\\') then
    tex.fail('the web edition does not know %s in code', text:match('\\.%a*'))
  end
  return (tex.escape(text:gsub('[{}]', '')):gsub('%-&gt;', ARROW))
end

--- A line must not break within a short option, at its hyphens.
local function quote(source)
  local html = typewriter(source:gsub('%s+', ' '))
  local is_option = html:find('%-') and #tex.words(html) < 30
  return keep(is_option and '<code class="whole">%s</code>' or '<code>%s</code>', html)
end

local is_offered = {}
for file in os.getenv('DOWNLOADS'):gmatch('%S+') do is_offered[file] = true end

--- The name of a file that the site offers, in any folder, is a link to it.
macros.texttt = { '{', function(source)
  local file = source:match('[^/]*$')
  if not is_offered[file] then return quote(source) end
  return keep('<a href="%s" download>%s</a>', file, quote(source))
end }
macros.nwquote = { '{', quote }
macros.codelines = { '{', function(source)
  return keep('<pre>%s</pre>', typewriter(source:gsub('\\codebreak', '\n')))
end }
macros.nwref = { '{', reference }
macros.nwname = { '{', function(title)
  return keep('<span class="use">⟨%s⟩</span>', tex.inline(title))
end }

--- A line says how far it is indented, so that a narrow screen can wrap it under itself. A line
--- with a tab does not, since that would move its tab stops.
local function line(html, is_marked)
  local spaces, rest = html:match('^( *)(.*)')
  local style = ''
  if rest:find('\t') then
    style = ' style="--hang:0px"'
  elseif spaces ~= '' then
    style = (' style="--in:%d"'):format(#spaces)
    html = '<span class="in">' .. spaces .. '</span>' .. rest
  end
  return ('<span%s%s>%s\n</span>'):format(is_marked and ' class="marked"' or '', style, html)
end

--- highlight.awk has recorded each marked part of a line as \1KIND\2TEXT\3.
local function listing(number)
  local function part(kind, text)
    if marks[kind] then return marks[kind]:format(text) end
    if kind == 'use' then return use(text) end
    if kind ~= 'defined' then return link_to_line(kind, text, text) end
    return keep('<span class="defined" id="%s">%s</span>', anchor_of_line(number, text), text)
  end
  local lines = {}
  for i, code in ipairs(chunks[number].lines) do
    local html = tex.escape(code.record):gsub('%-&gt;', ARROW):gsub('\1(.-)\2(.-)\3', part)
    lines[i] = html == '' and '<span class="blank">\n</span>' or line(html, code.is_marked)
  end
  return '<pre><code>' .. table.concat(lines) .. '</code></pre>'
end

tex.environments.chunk = { '{{{{', function(number, title, first, notes)
  local class = title:find('^Tests of ') and 'chunk test' or 'chunk'
  local name = ('⟨%s⟩&nbsp;≡'):format(tex.inline(title))
  if number ~= first then
    name = ('⟨%s %s⟩&nbsp;+≡'):format(tex.inline(title), reference(first, 'label'))
  end
  local label = link(number, chunks[number].label)
  local head = ('<span class="tag">%s</span> <span class="use">%s</span> ' ..
    '<span class="notes">%s</span>'):format(label, name, tex.inline(notes))
  return tex.block('<div class="%s" id="%s" data-name="%s"><div class="head">%s</div>%s</div>',
    class, anchor(number), anchor(first), head, listing(number))
end }

macros.nwtest = { '', function() return '' end }

tex.environments.session = { '', function(body)
  local lines = {}
  for row in (body .. '\\\\'):gmatch('%s*(.-)%s*\\\\') do
    if row ~= '' then table.insert(lines, line(typewriter(row))) end
  end
  return tex.block('<pre class="session"><code>%s</code></pre>', table.concat(lines))
end }

local function references(list)
  return (inside(list):gsub('\\nwref{(%d+)}', reference))
end

--- @param entries string of \nwentry @return string, HTML with tokens
local function index(entries)
  local items = {}
  for name, defined, used in entries:gmatch('\\nwentry(%b{})(%b{})(%b{})') do
    local html, number = tex.inline(inside(name)), defined:match('%d+')
    local is_identifier = name:find('^{\\nwquote')
    local home = is_identifier and link_to_line(number, tex.words(html), chunks[number].label)
      or references(defined)
    local uses = used == '{}' and '' or ', ' .. references(used)
    table.insert(items, ('<li>%s <b>%s</b>%s</li>'):format(html, home, uses))
  end
  return tex.block('<ul class="index">%s</ul>', table.concat(items, '\n'))
end

macros.nwlist = { '{', index }

--- We take the three headings from chunks.sty, so that both editions have the same words.
macros.nwindexes = { '{{{', function(term_entries, chunk_entries, identifier_entries)
  local frame = tex.read_file('tools/weave/chunks.sty'):match('\\newcommand\\nwindexes(%b{})')
  local terms, names, identifiers =
    frame:match('(\\addsec%b{}).*(\\addsec%b{}\\textit%b{}).*(\\addsec%b{})')
  local items, count = term_entries:gsub('\\nwterm{(.-)}', function(term)
    return ('<li><a href="#term-%s">%s</a></li>'):format(tex.slug(term), tex.inline(term))
  end)
  terms = count > 0 and terms .. tex.block('<ul class="index">%s</ul>', items) or ''
  names = names .. index(chunk_entries)
  identifiers = identifiers .. index(identifier_entries)
  return tex.block('%s', tex.blocks(terms .. names .. identifiers))
end }

--- @param source string @return string in which each chunk is an environment
return function(source)
  return (source:gsub('\\nwbegin', '\\begin{chunk}'):gsub('\\nwend', '\\end{chunk}'))
end

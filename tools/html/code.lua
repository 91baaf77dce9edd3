-- The chunks, from the lines that weave.awk has recorded; the macros of chunks.sty; and other text in the code font.
local tex = require('tex')
local volume = require('volume')
local chunks = volume.chunks
local keep, inside, macros = tex.keep, tex.inside, tex.macros

local function describe(number)
  local chunk = chunks[number]
  if not chunk.name then
    chunk.name = tex.inline(chunk.title)
    local slug = tex.slug(chunk.name)
    chunk.family = tex.slug(chunk.file:gsub('^src/', '')) .. '-' .. (slug == '' and 'program' or slug)
  end
  return chunk
end

--- An anchor is made of the file, the chunk's name, and which piece of it this is.
local function anchor(number)
  local chunk, piece = describe(number), 1
  for n = tonumber(number) - 1, 1, -1 do
    local other = chunks[tostring(n)]
    if other.file == chunk.file and describe(tostring(n)).family == chunk.family then piece = piece + 1 end
  end
  return chunk.family .. (piece > 1 and '.' .. piece or '')
end

local function link(number, html, class)
  return keep('<a%s href="#%s">%s</a>', class and ' class="' .. class .. '"' or '', anchor(number), html)
end

local function anchor_of_line(number, identifier)
  return tex.slug(chunks[number].file:gsub('^src/', '')) .. '.' .. identifier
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

--- Each volume counts its own pages, so a chunk of the other volume is known by that volume's name.
local function reference(number, class)
  local chunk = chunks[number]
  return link(number, chunk.volume == volume.current and chunk.label or chunk.volume, class)
end

local function use(number)
  return keep('<span class="use">⟨%s %s⟩</span>', link(number, describe(number).name, 'name'), reference(number, 'label'))
end

local marks = { keyword = '<b>%s</b>', comment = '<i>%s</i>', string = '<span class="string">%s</span>' }
local fonts = { textbf = '<strong>%s</strong>', textit = '<em>%s</em>', emph = '<em>%s</em>' }
local characters = { textquotesingle = "'", textasciigrave = '`', textbackslash = '\\', textasciitilde = '~',
  textasciicircum = '^', textless = '<', textgreater = '>', textbar = '|', textunderscore = '_', ldots = '…', dots = '…' }

local ARROW = keep('<span class="whole">-&gt;</span>') -- which a line must not break in two

local function character(text)
  return keep('%s', tex.escape(text))
end

--- @param source string, TeX for the code font @return string, HTML with tokens
local function typewriter(source)
  local text = source:gsub('\\nwuse%b{}{(%d+)}', use)
    :gsub('\\nwlink{(%d+)}(%b{})', function(number, word)
      local html = typewriter(inside(word))
      return link_to_line(number, tex.words(html), html)
    end)
    :gsub('\\char`\\?(.)', character)
    :gsub('\\char(%d+)', function(code) return character(string.char(tonumber(code))) end)
    :gsub('\\(%a+) ?', function(name) return characters[name] and character(characters[name]) end)
    :gsub('\\([_&$%%#{}])', character):gsub('\\([~^]){}', character)
    :gsub('%$.-%$', function(formula) return keep('%s', tex.inline(formula)) end)
    :gsub('\\(%a+)(%b{})', function(name, words) return fonts[name] and keep(fonts[name], typewriter(words)) end)
    :gsub('\\[0 ]', ' '):gsub('~', ' ')
  if text:find('\\') then tex.fail('the web edition does not know %s in code', text:match('\\.%a*')) end
  return (tex.escape(text:gsub('[{}]', '')):gsub('%-&gt;', ARROW))
end

--- A line must not break within a short option, at its hyphens.
local function quote(source)
  local html = typewriter(source:gsub('%s+', ' '))
  return keep(html:find('%-') and #tex.words(html) < 30 and '<code class="whole">%s</code>' or '<code>%s</code>', html)
end

--- The name of a file that the site offers, in any folder, is a link to it.
macros.texttt = { '{', function(source)
  local file = source:match('[^/]*$')
  local is_offered = file ~= '' and (' %s '):format(os.getenv('DOWNLOADS')):find(' ' .. file .. ' ', 1, true)
  return is_offered and keep('<a href="%s" download>%s</a>', file, quote(source)) or quote(source)
end }
macros.nwquote = { '{', quote }
macros.codelines = { '{', function(source) return keep('<pre>%s</pre>', typewriter(source:gsub('\\codebreak', '\n'))) end }
macros.nwref = { '{', reference }
macros.nwname = { '{', function(title) return keep('<span class="use">⟨%s⟩</span>', tex.inline(title)) end }

--- A line says how far it is indented, so that a narrow screen can wrap it under itself. But that would move its tab stops.
local function line(html, is_marked)
  local spaces, rest = html:match('^( *)(.*)')
  local class = is_marked and ' class="marked"' or ''
  if rest:find('\t') then return ('<span%s style="--hang:0px">%s\n</span>'):format(class, html) end
  if spaces == '' then return ('<span%s>%s\n</span>'):format(class, rest) end
  return ('<span%s style="--in:%d"><span class="in">%s</span>%s\n</span>'):format(class, #spaces, spaces, rest)
end

local function listing(number)
  local lines = {}
  for i, code in ipairs(chunks[number].lines) do
    local html = tex.escape(code.record):gsub('%-&gt;', ARROW):gsub('\1(.-)\2(.-)\3', function(kind, text)
      if kind == 'defined' then
        return keep('<span class="defined" id="%s">%s</span>', anchor_of_line(number, text), text)
      end
      return marks[kind] and marks[kind]:format(text) or kind == 'use' and use(text) or link_to_line(kind, text, text)
    end)
    lines[i] = html == '' and '<span class="blank">\n</span>' or line(html, code.is_marked)
  end
  return '<pre><code>' .. table.concat(lines) .. '</code></pre>'
end

tex.environments.chunk = { '{{{{', function(number, title, first, notes)
  local is_first = number == first
  local names = (' id="%s" data-name="%s"'):format(anchor(number), anchor(first))
  return tex.block('<div class="chunk%s"%s><div class="head"><span class="tag">%s</span> ' ..
    '<span class="use">⟨%s%s⟩%s</span> <span class="notes">%s</span></div>%s</div>',
    title:find('^Tests of ') and ' test' or '', names,
    link(number, chunks[number].label), tex.inline(title), is_first and '' or ' ' .. reference(first, 'label'),
    is_first and '&nbsp;≡' or '&nbsp;+≡', tex.inline(notes), listing(number))
end }

macros.nwtest = { '', function() return '' end }

tex.environments.session = { '', function(body)
  local lines = {}
  for row in (body .. '\\\\'):gmatch('%s*(.-)%s*\\\\') do
    lines[#lines + 1] = row ~= '' and line(typewriter(row)) or nil
  end
  return tex.block('<pre class="session"><code>%s</code></pre>', table.concat(lines))
end }

--- @param entries string of \nwentry @return string, HTML with tokens
local function index(entries)
  local items = {}
  for name, defined, used in entries:gmatch('\\nwentry(%b{})(%b{})(%b{})') do
    local function references(list) return (inside(list):gsub('\\nwref{(%d+)}', reference)) end
    local html, number = tex.inline(inside(name)), defined:match('%d+')
    local is_identifier = name:find('^{\\nwquote')
    local home = is_identifier and link_to_line(number, tex.words(html), chunks[number].label) or references(defined)
    items[#items + 1] = ('<li>%s <b>%s</b>%s%s</li>'):format(html, home,
      used == '{}' and '' or ', ', references(used))
  end
  return tex.block('<ul class="index">%s</ul>', table.concat(items, '\n'))
end

macros.nwlist = { '{', index }

--- The wording of the indexes is in chunks.sty.
macros.nwindexes = { '{{{', function(term_entries, chunk_entries, identifier_entries)
  local frame = tex.read_file('tools/weave/chunks.sty'):match('\\newcommand\\nwindexes(%b{})')
  local terms, names, identifiers = frame:match('(\\addsec%b{}).*(\\addsec%b{}\\textit%b{}).*(\\addsec%b{})')
  local items, count = term_entries:gsub('\\nwterm{(.-)}', function(term)
    return ('<li><a href="#term-%s">%s</a></li>'):format(tex.slug(term), tex.inline(term))
  end)
  terms = count > 0 and terms .. tex.block('<ul class="index">%s</ul>', items) or ''
  return tex.block('%s', tex.blocks(terms .. names .. index(chunk_entries) .. identifiers .. index(identifier_entries)))
end }

--- @param source string @return string in which each chunk is an environment
return function(source)
  return (source:gsub('\\nwbegin', '\\begin{chunk}'):gsub('\\nwend', '\\end{chunk}'))
end

-- Gather what the box on every page can find: each name, listing and passage of prose.
local tex = require('tex')
local finder = {}

-- Of two names that match equally well, the earlier kind is listed first.
local KINDS = { 'term', 'section', 'identifier', 'file', 'chunk', 'passage' }
local entries = {}
for _, kind in ipairs(KINDS) do entries[kind] = {} end

local entities = { amp = '&', lt = '<', gt = '>', quot = '"', nbsp = ' ' }

--- @param html string @return string, its words as a JSON string
local function literal(html)
  local words = tex.words(html:gsub('</t[dh]>', ' ')):gsub('&(%a+);', entities):gsub('[\1- ]+', ' ')
  return ('%q'):format(words:match('^ ?(.-) ?$'))
end

--- An exercise or an answer has its number in an anchor, and a claim or a caption in a span.
--- @param html string of a passage @param id string|nil
--- @return string its title, if it is numbered, and string its text
local function split_passage(html, id)
  local anchor = id or html:match('^<a class="kind" id="(.-)"') or ''
  local kind, number = anchor:match('^(%a+)%-(%d+%.%d+)$')
  if kind then
    local without_number = html:gsub('^<.->.-</.->', '')
    return kind:gsub('^.', string.upper) .. ' ' .. number, without_number
  end
  local title, text = html:match('^<span class="kind">(.-)[.:]</span>(.*)')
  return title or '', text or html
end

local PASSAGES = { p = true, li = true, dd = true, tr = true, figcaption = true }

--- Note a page's entries. A passage needs an anchor, which is its heading's with a count added.
--- @param page table @param html string @return string with those anchors
function finder.read(page, html)
  local chapter = page.title:match('[^:]*')
  local heading, section = page.name, chapter -- the last heading's anchor, and its words
  local count = 0 -- of the passages under that heading
  local skipped_to = 0

  local function add(kind, id, title, text, place)
    table.insert(entries[kind], ('{"title":%s,"text":%s,"href":"%s.html#%s","place":%s}'):format(
      literal(title), literal(text or ''), page.name, id,
      literal(place or kind .. ' · ' .. chapter)))
  end

  --- @param start integer, the place after the tag @return string|nil a new tag, if it needs one
  local function read_tag(tag, attributes, start)
    local id, class = attributes:match(' id="(.-)"'), attributes:match(' class="(%a+)')
    local equation = attributes:match('data%-number="(.-)"')
    local function finish() return html:find('</' .. tag .. '>', start, true) or start end
    local function inner() return html:sub(start, finish() - 1) end
    if start < skipped_to then return nil end
    if tag == 'template' or tag == 'noscript' or class == 'index' or class == 'key' then
      skipped_to = finish()
    elseif tag:find('^h[123]$') and id then
      heading, section, count = id, inner(), 0
      local kind = tag == 'h1' and 'Chapter ' or 'Section '
      add('section', id, section:find('^<span class="number">') and kind .. section or section)
    elseif tag == 'dfn' or class == 'defined' then
      add(tag == 'dfn' and 'term' or 'identifier', id, inner())
    elseif class == 'file' then
      add('file', heading, inner())
    elseif class == 'chunk' then
      local label, name = inner():match('<span class="tag">(.-)</span> <span class="use">⟨(.-)⟩')
      local is_first_piece = attributes:match('data%-name="(.-)"') == id
      if is_first_piece then add('chunk', id, name) end
      -- Every search loads all the entries, so we spare it the code of tests/.
      local listing = id:find('^tests%-') and '' or html:match('<pre>.-</pre>', start)
      add('chunk', id, label, listing, '⟨' .. name .. '⟩ · ' .. chapter)
    elseif equation then
      add('passage', id, 'Equation ' .. equation, '', section)
    elseif PASSAGES[tag] or class == 'session' then
      local has_words = tex.words(inner()):find('%a%a')
      local is_only_a_wrapper = not id and inner():find('<p>')
      if not has_words or is_only_a_wrapper then return nil end
      count = count + 1
      local anchor = id or heading .. '~' .. count
      local title, text = split_passage(inner(), id)
      add('passage', anchor, title, text, section)
      if not id then return ('<%s id="%s"%s>'):format(tag, anchor, attributes) end
    end
  end

  return (html:gsub('<(%w+)([^>]*)>()', read_tag))
end

--- @return string, JSON
function finder.entries()
  local all = {}
  for _, kind in ipairs(KINDS) do table.move(entries[kind], 1, #entries[kind], #all + 1, all) end
  return '[' .. table.concat(all, ',\n') .. ']\n'
end

return finder

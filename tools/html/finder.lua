-- Gather what the box on every page can find: each name, each listing, and each passage of prose.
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

--- @param html string of a passage @param id string or nil @return string its title, if it is numbered, and string its text
local function split_passage(html, id)
  local kind, number = (id or html:match('^<a class="kind" id="(.-)"') or ''):match('^(%a+)%-(%d+%.%d+)$')
  if kind then return kind:gsub('^.', string.upper) .. ' ' .. number, (html:gsub('^<.->.-</.->', '')) end
  local title, text = html:match('^<span class="kind">(.-)[.:]</span>(.*)')
  return title or '', text or html
end

local PASSAGES = { p = true, li = true, dd = true, tr = true, figcaption = true }

--- Note a page's entries. A passage needs an anchor, which is its heading's with a count added.
--- @param page table @param html string @return string with those anchors
function finder.read(page, html)
  local chapter = page.title:match('[^:]*')
  local heading, section, count, skipped_to = page.name, chapter, 0, 0
  local function add(kind, id, title, text, place)
    table.insert(entries[kind], ('{"title":%s,"text":%s,"href":"%s.html#%s","place":%s}'):format(
      literal(title), literal(text or ''), page.name, id, literal(place or kind .. ' · ' .. chapter)))
  end
  return (html:gsub('<(%w+)([^>]*)>()', function(tag, attributes, start)
    local id, class = attributes:match(' id="(.-)"'), attributes:match(' class="(%a+)')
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
      if attributes:match('data%-name="(.-)"') == id then add('chunk', id, name) end
      add('chunk', id, label, html:match('<pre>.-</pre>', start), '⟨' .. name .. '⟩ · ' .. chapter)
    elseif attributes:find('data%-number') then
      add('passage', id, 'Equation ' .. attributes:match('data%-number="(.-)"'), '', section)
    elseif (PASSAGES[tag] or class == 'session') and tex.words(inner()):find('%a%a') and (id or not inner():find('<p>')) then
      count = count + 1
      local anchor, title, text = id or heading .. '~' .. count, split_passage(inner(), id)
      add('passage', anchor, title, text, section)
      return not id and ('<%s id="%s"%s>'):format(tag, anchor, attributes) or nil
    end
  end))
end

--- @return string, JSON
function finder.entries()
  local all = {}
  for _, kind in ipairs(KINDS) do table.move(entries[kind], 1, #entries[kind], #all + 1, all) end
  return '[' .. table.concat(all, ',\n') .. ']\n'
end

return finder

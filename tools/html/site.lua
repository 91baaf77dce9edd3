-- Write the pages of the web edition into the folder SITE, from what LaTeX read and wrote
-- in the folder TEX. This is a pandoc filter, whose own document is empty.
os.setlocale('C')
package.path = 'tools/html/?.lua'
local tex = require('tex')
local definitions = require('definitions')
local volume = require('volume')
local prose = require('prose')
local with_chunks = require('code')
local fill = require('template')
local finder = require('finder')
require('tables')
if tex.exists('doc/web/macros.lua') then dofile('doc/web/macros.lua') end

prose.folder = os.getenv('SITE')

-- Learn the definitions in about.tex. Any \renewcommand that is left over is converted, so that it
-- is refused.
tex.where = 'doc/book/about.tex'
local about = definitions.apply(volume.without_comments(tex.read_file(tex.where)))
tex.blocks(about:match('\\renewcommand.-%b{}') or '')

local pages, links, downloads, sources = {}, {}, {}, {}
for name in os.getenv('VOLUMES'):gmatch('%S+') do
  local text = with_chunks(prose.prepare(volume.read(os.getenv('TEX'), name)))
  table.insert(sources, { name = name, text = text })
  for label in text:gmatch('\\answer{(.-)}') do
    prose.answers[volume.numbers[label] or ''] = true
  end
  table.insert(downloads, ('<li><a href="%s.pdf">The %s, as PDF</a></li>'):format(name, name))
end

--- @param name string: title, subtitle, author or date @return string
local function setting(name)
  local source = definitions.apply(volume.noted[sources[1].name][name][1])
  return tex.words(tex.inline(source:gsub('\\and%f[%A]', 'and')))
end
local book_title, author = setting('title'), setting('author')

local function add_page(name, title, part)
  prose.page = {
    name = name, title = title, entry = title, part = part, body = '', sections = {}, notes = {},
  }
  table.insert(pages, prose.page)
  return prose.page
end

-- A \0 marks each place where a page or a file begins.
local CUTS = {
  { '\\chapter[{[]', '\0%0' },
  { '\\addchap{', '\0%0' },
  { '\\sourcefile{', '\0%0' },
  { '\\webpage%b{}%b{}', '\0%0\0' },
}

--- A chapter is a page, named for its title up to any colon. It is converted a file at a time, so
--- that an error can name the file.
local function add_chapters(source, part)
  prose.part = part
  for passage in (tex.rewrite(source, CUTS) .. '\0'):gmatch('(.-)\0') do
    tex.where = passage:match('^\\sourcefile{(.-)}') or tex.where
    passage = passage:gsub('^\\chapter%b[]', '\\chapter')
    local title = passage:match('^\\chapter(%b{})') or passage:match('^\\addchap(%b{})')
    local own_page, own_title = passage:match('^\\webpage{(.-)}{(.-)}')
    if title then
      title = tex.words(tex.inline(title))
      local name = tex.slug(title:match('[^:]*')):gsub('^the%-', '')
      add_page(name, title, prose.part)
    end
    if own_page then
      add_page(own_page, own_title, 'The programs').body = fill(own_page .. '.html', {})
    else
      prose.page.body = prose.page.body .. tex.restore(tex.blocks(passage))
    end
  end
end

local function sections_of(page)
  local items = {}
  for i, section in ipairs(page.sections) do
    items[i] = ('<li><a href="#%s">%s</a></li>'):format(section.id, section.entry)
  end
  return #items > 0 and '<ol>' .. table.concat(items, '\n') .. '</ol>' or ''
end

--- Only the current page has its sections listed. The home page is in no part, and is not listed.
local function contents(current)
  local html, part = {}, nil
  for _, page in ipairs(pages) do
    if page.part ~= part then
      table.insert(html, (part and '</ol>' or '') .. '<p class="part">' .. page.part .. '</p><ol>')
      part = page.part
    end
    if part then
      local mark = page == current and ' aria-current="page"' or ''
      local sections = page == current and sections_of(page) or ''
      table.insert(html,
        ('<li><a href="%s.html"%s>%s</a>%s</li>'):format(page.name, mark, page.entry, sections))
    end
  end
  return table.concat(html, '\n') .. '</ol>'
end

local function neighbour(page, relation)
  if not page then return '<span></span>' end
  return ('<a rel="%s" href="%s.html">%s</a>'):format(relation, page.name, page.title)
end

--- A panel names the scripts that it needs, and a page loads each once.
local function scripts(page)
  local tags, seen = {}, {}
  for names in page.body:gmatch('data%-scripts="(.-)"') do
    for name in names:gmatch('%S+') do
      if not seen[name] then
        table.insert(tags, ('<script defer src="%s.js"></script>'):format(name))
      end
      seen[name] = true
    end
  end
  return table.concat(tags, '\n')
end

local function assemble(page, i)
  tex.where = page.name .. '.html'
  return fill('page.html', {
    title = i == 1 and book_title or page.title .. ' · ' .. book_title,
    book = book_title,
    body = finder.read(page, page.body .. tex.restore(table.concat(page.notes, '\n'))),
    links = table.concat(links, '\n'),
    downloads = table.concat(downloads),
    contents = contents(page),
    scripts = scripts(page),
    previous = neighbour(pages[i - 1], 'prev'),
    next = neighbour(pages[i + 1], 'next'),
  })
end

local IN_EVERY_PAGE = { text = true, contents = true }

--- Every link has been written as if the site were one page, and here learns its page's name.
--- @param homes table<string, table>, the page that has each anchor
local function with_full_links(page, homes)
  return (page.html:gsub('href="#(.-)"', function(id)
    if IN_EVERY_PAGE[id] or homes[id] == page then return nil end
    if not homes[id] then
      tex.where = page.name .. '.html'
      if prose.askers[id] then tex.where, tex.near = table.unpack(prose.askers[id]) end
      tex.fail('nothing on the web is labelled %s; put the \\label in plain text', id)
    end
    return ('href="%s.html#%s"'):format(homes[id].name, id)
  end))
end

--- The home page is make's target, so we leave make to give it its name.
local function write_pages()
  local homes = {}
  for i, page in ipairs(pages) do
    page.html = assemble(page, i)
    tex.refuse_placeholders(page.html)
    for id in page.html:gmatch(' id="(.-)"') do
      if homes[id] and not IN_EVERY_PAGE[id] then
        tex.fail('two things are named %s; retitle one', id)
      end
      homes[id] = page
    end
  end
  for i, page in ipairs(pages) do
    local ending = i == 1 and '.html.part' or '.html'
    tex.write_file(prose.folder .. '/' .. page.name .. ending, with_full_links(page, homes))
  end
  tex.write_file(os.getenv('TEX') .. '/finder-entries.json', finder.entries())
end

local has_cover = tex.exists('doc/book/figures/cover.tex')
table.insert(links, ('<link rel="icon" href="%s">'):format(has_cover and 'cover.svg' or 'data:,'))
if author ~= '' then table.insert(links, ('<meta name="author" content="%s">'):format(author)) end
for sheet in os.getenv('SHEETS'):gmatch('%S+') do
  table.insert(links, ('<link rel="stylesheet" href="%s">'):format(sheet))
end
for name in os.getenv('DOWNLOADS'):gmatch('%S+') do
  local class = name:find('%.txt$') and ' class="input"' or ''
  table.insert(downloads,
    ('<li%s><a href="%s" download><code>%s</code></a></li>'):format(class, name, name))
end

add_page('index', book_title).body = fill('home.html', {
  book = book_title, subtitle = setting('subtitle'), author = author, date = setting('date'),
  cover = has_cover and prose.picture('cover'):match('<img.->') or '',
})
for _, source in ipairs(sources) do
  volume.current = source.name
  add_chapters(source.text, 'The ' .. source.name)
  -- The conversion has taken each number that LaTeX noted, so none should be left.
  tex.where = 'doc/book/' .. source.name .. '.tex'
  for kind in ('heading claim equation figure table footnote exercise item'):gmatch('%a+') do
    local number = (volume.noted[source.name][kind] or {})[1]
    if number then
      tex.fail('the PDF goes on to %s %s, but the web has missed one; does a macro hide it?',
        kind, number)
    end
  end
end
write_pages()

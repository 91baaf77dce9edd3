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
tex.where = 'doc/book/about.tex'
tex.blocks(definitions.apply(volume.without_comments(tex.read_file(tex.where))):match('\\renewcommand.-%b{}') or '')
local pages, links, downloads, sources = {}, {}, {}, {}
for name in os.getenv('VOLUMES'):gmatch('%S+') do
  sources[#sources + 1] = { name = name, text = with_chunks(prose.prepare(volume.read(os.getenv('TEX'), name))) }
  for label in sources[#sources].text:gmatch('\\answer{(.-)}') do prose.answers[volume.numbers[label] or ''] = true end
  downloads[#downloads + 1] = ('<li><a href="%s.pdf">The %s, as PDF</a></li>'):format(name, name)
end

local function setting(name)
  return tex.words(tex.inline(definitions.apply(volume.noted[sources[1].name][name][1]):gsub('\\and%f[%A]', 'and')))
end
local book_title, author = setting('title'), setting('author')

local function add_page(name, title, part)
  prose.page = { name = name, title = title, entry = title, part = part, body = '', sections = {}, notes = {} }
  pages[#pages + 1] = prose.page
  return prose.page
end

--- A chapter is a page, named for its title up to any colon. It is converted a file at a time, so that an
--- error can name the file.
local function add_chapters(source, part)
  prose.part = part
  local marked = source:gsub('\\chapter[{[]', '\0%0'):gsub('\\addchap{', '\0%0'):gsub('\\sourcefile{', '\0%0') .. '\0'
  marked = marked:gsub('\\webpage%b{}%b{}', '\0%0\0')
  for passage in marked:gmatch('(.-)\0') do
    tex.where = passage:match('^\\sourcefile{(.-)}') or tex.where
    passage = passage:gsub('^\\chapter%b[]', '\\chapter')
    local title = passage:match('^\\chapter(%b{})') or passage:match('^\\addchap(%b{})')
    local own_page, own_title = passage:match('^\\webpage{(.-)}{(.-)}')
    if title then
      title = tex.words(tex.inline(title))
      add_page(tex.slug(title:match('[^:]*')):gsub('^the%-', ''), title, prose.part)
    end
    if own_page then
      add_page(own_page, own_title, 'The programs').body = fill(own_page .. '.html', {})
    else
      prose.page.body = prose.page.body .. tex.restore(tex.blocks(passage))
    end
  end
end

--- Only the current page has its sections listed.
local function contents(current)
  local html, part = {}, nil
  for _, page in ipairs(pages) do
    if page.part ~= part then
      html[#html + 1] = (part and '</ol>' or '') .. '<p class="part">' .. page.part .. '</p><ol>'
      part = page.part
    end
    if part then
      local sections = {}
      for i, section in ipairs(page == current and page.sections or {}) do
        sections[i] = ('<li><a href="#%s">%s</a></li>'):format(section.id, section.entry)
      end
      html[#html + 1] = ('<li><a href="%s.html"%s>%s</a>%s</li>'):format(page.name,
        page == current and ' aria-current="page"' or '', page.entry,
        #sections > 0 and '<ol>' .. table.concat(sections, '\n') .. '</ol>' or '')
    end
  end
  return table.concat(html, '\n') .. '</ol>'
end

local function neighbour(page, relation)
  return page and ('<a rel="%s" href="%s.html">%s</a>'):format(relation, page.name, page.title) or '<span></span>'
end

--- A panel names the scripts that it needs, and a page loads each once.
local function scripts(page)
  local tags, seen = {}, {}
  for names in page.body:gmatch('data%-scripts="(.-)"') do
    for name in names:gmatch('%S+') do
      tags[#tags + 1] = not seen[name] and ('<script defer src="%s.js"></script>'):format(name) or nil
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

local function write_file(name, text) tex.write_file(prose.folder .. '/' .. name, text) end

--- Every link has been written as if the site were one page. The home page is make's target, and make renames it.
local function write_pages()
  local homes = {}
  for i, page in ipairs(pages) do
    page.html = assemble(page, i)
    tex.refuse_placeholders(page.html)
    for id in page.html:gmatch(' id="(.-)"') do
      if homes[id] and id ~= 'text' and id ~= 'contents' then tex.fail('two things are named %s; retitle one', id) end
      homes[id] = page
    end
  end
  for _, page in ipairs(pages) do
    homes.text, homes.contents, tex.where = page, page, page.name .. '.html'
    write_file(page.name .. (page == pages[1] and '.html.part' or '.html'), (page.html:gsub('href="#(.-)"', function(id)
      if not homes[id] and prose.askers[id] then tex.where, tex.near = table.unpack(prose.askers[id]) end
      local home = homes[id] or tex.fail('nothing on the web is labelled %s; put the \\label in plain text', id)
      return home ~= page and ('href="%s.html#%s"'):format(home.name, id) or nil
    end)))
  end
  tex.write_file(os.getenv('TEX') .. '/finder-entries.json', finder.entries())
end

local has_cover = tex.exists('doc/book/figures/cover.tex')
links[1] = ('<link rel="icon" href="%s">'):format(has_cover and 'cover.svg' or 'data:,')
links[2] = author ~= '' and ('<meta name="author" content="%s">'):format(author) or nil
for sheet in os.getenv('SHEETS'):gmatch('%S+') do links[#links + 1] = ('<link rel="stylesheet" href="%s">'):format(sheet) end
add_page('index', book_title).body = fill('home.html', {
  book = book_title, subtitle = setting('subtitle'), author = author, date = setting('date'),
  cover = has_cover and prose.picture('cover'):match('<img.->') or '',
})

for name in os.getenv('DOWNLOADS'):gmatch('%S+') do
  local class = name:find('%.txt$') and ' class="input"' or ''
  downloads[#downloads + 1] = ('<li%s><a href="%s" download><code>%s</code></a></li>'):format(class, name, name)
end
for _, source in ipairs(sources) do
  volume.current = source.name
  add_chapters(source.text, 'The ' .. source.name)
  for kind in ('heading claim equation figure table footnote exercise item'):gmatch('%a+') do
    local number = (volume.noted[source.name][kind] or {})[1]
    tex.where = 'doc/book/' .. source.name .. '.tex'
    if number then tex.fail('the PDF goes on to %s %s, but the web has missed one; does a macro hide it?', kind, number) end
  end
end
write_pages()

-- Compare the words and numbers of each numbered chapter of BUILD/book.pdf with those of its web
-- page. Run by pandoc, on an empty document. Order is not compared, since figures and notes float.
local build = os.getenv('BUILD')

--- @param path string within the build folder @return string
local function read(path) return assert(io.open(build .. '/' .. path)):read('a') end

--- @param pdf string @param first integer @param last integer
--- @return string, the text of those pages
local function text_of(pdf, first, last, ...)
  local options = { build .. '/' .. pdf, '-', '-raw', '-f', first, '-l', last, ... }
  return pandoc.pipe('pdftotext', options, '')
end

--- @return table<string, integer> the page of the PDF on which each chapter begins, by its anchor
local function first_pages()
  local pages = {}
  local anchors = pandoc.pipe('pdfinfo', { '-dests', build .. '/book.pdf' }, '')
  for page, name in anchors:gmatch('(%d+) %b[] "(.-)"') do
    pages[name] = tonumber(page)
  end
  return pages
end

--- @param name string of a figure @return string, the text that is drawn in it
local function drawn_in(name)
  local page = 0
  for wanted in read('tex/book-figures-wanted.list'):gmatch('{(.-)}') do
    page = page + 1
    if wanted == name then return text_of('tex/book-figures.pdf', page, page) end
  end
end

--- @param html string @param opening string, a pattern that captures a tag's name
--- @return string without those elements
local function without(html, opening)
  local from, at, tag = html:find(opening)
  if not from then return html end
  local depth = 1
  while depth > 0 do
    local slash
    slash, at = html:match('<(/?)' .. tag .. '%f[ >].->()', at)
    depth = depth + (slash == '' and 1 or -1)
  end
  return html:sub(1, from - 1) .. without(html:sub(at), opening)
end

--- @param html string of a page @return string, the text that the PDF should have too
local function printed_part(html)
  html = html:match('<main.->(.*)<nav class="neighbours"')
  local web_only = {
    '<(%w+)[^>]* class="panel', '<(p) class="file"', '<(a) class="aside"', '<(noscript)',
  }
  for _, own in ipairs(web_only) do
    html = without(html, own)
  end
  html = html:gsub('<img src="([^"]*)%.svg".->', function(name)
    return drawn_in(name):gsub('[<>&]', ' ')
  end)
  return (html:gsub('%b<>', ' '):gsub('&%w+;', ' '))
end

--- @param text string @param balance table<string, integer>
--- @param step integer, to add for each word and number
local function count_words(text, balance, step)
  -- Greek letters and signs are spelt differently in the two, so they go. Accents go too.
  text = text:gsub('[\xC2\xCE\xCF][\x80-\xBF]', ' '):gsub('\xE2[\x80-\xBF][\x80-\xBF]', ' ')
  local to_ascii = { 'LC_ALL=C.UTF-8', 'iconv', '-f', 'UTF-8', '-t', 'ASCII//TRANSLIT' }
  text = pandoc.pipe('env', to_ascii, text)
  text = text:gsub('(%l)%-\n(%l)', '%1%2') -- a word that was broken over two lines
  text = text:gsub('%d[%d.]*%f[^%d.]', ' %0 ') -- a number, which may touch a word
  text = text:gsub('%.%f[^%d.]', ' ') -- a full stop
  for word in text:gmatch('[%w.]+') do
    balance[word] = (balance[word] or 0) + step
  end
end

--- The two editions cut a formula or a hyphenated word in different places. So words that only one
--- has are forgiven if their letters and digits add up to those of the other's.
--- @param balance table<string, integer> @return string or nil, the words that differ
local function difference(balance)
  local letters, words = {}, {}
  for word, count in pairs(balance) do
    for letter in word:gmatch('%w') do letters[letter] = (letters[letter] or 0) + count end
  end
  for word, count in pairs(balance) do
    local is_odd = false
    for letter in word:gmatch('%w') do is_odd = is_odd or letters[letter] ~= 0 end
    if count ~= 0 and is_odd then
      words[#words + 1] = ('%s (%+d)'):format(word, count)
    end
  end
  table.sort(words)
  return #words > 0 and table.concat(words, ', ') or nil
end

local pages, chapters, compared, failed = first_pages(), {}, 0, false
local contents = read('tex/book.toc')
for entry, folio, anchor in contents:gmatch('\\contentsline {chapter}(%b{}){(.-)}{(.-)}') do
  local number = entry:match('\\numberline {(.-)}')
  table.insert(chapters, { number = number, page = pages[anchor], folio = folio })
end
for i, chapter in ipairs(chapters) do
  if chapter.number then
    local link = '<a href="([^"]*)"><span class="number">' .. chapter.number .. '</span>'
    local name = read('web/index.html'):match(link)
    -- We cut off the running heads. Only a chapter's first page has its number at the foot.
    local balance = { [chapter.folio] = -1 }
    local last = chapters[i + 1].page - 1
    local body = text_of('book.pdf', chapter.page, last, '-x', 0, '-y', 56, '-W', 504, '-H', 720)
    body = body:gsub('^Part I+: [^\n]*\n', ''):gsub('continued on the next page', '')
    count_words(body, balance, 1)
    count_words(printed_part(read('web/' .. name)), balance, -1)
    local words = difference(balance)
    if words then
      print(('%s: the PDF has more (+) or fewer (-) of: %s'):format(name, words))
      failed = true
    end
    if #body > 10 then compared = compared + 1 end
  end
end
print(('%d chapters compared.'):format(compared))
os.exit(compared > 0 and not failed)

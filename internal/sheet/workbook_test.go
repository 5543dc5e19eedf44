package sheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"io"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/sheet"
)

// zipped returns an archive of some names, each followed by its content.
func zipped(parts ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := 0; i < len(parts); i += 2 {
		w, _ := archive.Create(parts[i]) // a buffer takes anything
		_, _ = io.WriteString(w, parts[i+1])
	}
	_ = archive.Close()
	return data.String()
}

// workbook returns one of some tabs' names, each followed by its XML. A name that starts with a dot is hidden.
func workbook(tabs ...string) string {
	var list, links string
	var parts []string
	for i := 0; i < len(tabs); i += 2 {
		name, hidden := strings.CutPrefix(tabs[i], ".")
		list += fmt.Sprintf(`<sheet name=%q state=%q r:id="r%d"/>`, name, map[bool]string{true: "hidden", false: "visible"}[hidden], i)
		links += fmt.Sprintf(`<Relationship Id="r%d" Target="worksheets/%[1]d.xml"/>`, i)
		parts = append(parts, fmt.Sprintf("xl/worksheets/%d.xml", i), tabs[i+1])
	}
	links += `<Relationship Id="s" Type="styles" Target="styles.xml"/>`
	return zipped(append(parts, "xl/styles.xml", styles, "xl/workbook.xml", `<workbook xmlns:r="r"><sheets>`+list+"</sheets></workbook>",
		"xl/_rels/workbook.xml.rels", "<Relationships>"+links+"</Relationships>")...)
}

// grid returns the XML of some rows of cells with commas between. A cell that starts with < is XML already.
func grid(rows string, merged ...string) string {
	xml := []string{"<worksheet><sheetData>"}
	for i, row := range strings.Split(rows, "\n") {
		if row == "" {
			continue
		}
		xml = append(xml, fmt.Sprintf(`<row r="%d">`, i+1))
		for cell := range strings.SplitSeq(row, ",") {
			if !strings.HasPrefix(cell, "<") {
				cell = `<c t="inlineStr"><is><t>` + html.EscapeString(cell) + "</t></is></c>"
			}
			xml = append(xml, cell)
		}
		xml = append(xml, "</row>")
	}
	xml = append(xml, "</sheetData><mergeCells>")
	for _, ref := range merged {
		xml = append(xml, `<mergeCell ref="`+ref+`"/>`)
	}
	return strings.Join(xml, "") + "</mergeCells></worksheet>"
}

const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="&quot;a&quot;0"/><numFmt numFmtId="165" formatCode="0;[Red]\b0"/>
<numFmt numFmtId="166" formatCode="General&quot; v&quot;"/><numFmt numFmtId="167" formatCode="0&quot; pins&quot;"/><numFmt numFmtId="168" formatCode="000000"/></numFmts>
<cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/><xf numFmtId="167"/><xf numFmtId="16"/><xf numFmtId="168"/></cellXfs></styleSheet>`

func styled(style int, value string) string {
	return fmt.Sprintf(`<c s="%d"><v>%s</v></c>`, style, value)
}

func formula(text, value string) string { return "<c><f>" + text + "</f><v>" + value + "</v></c>" }

func TestWorkbooks(t *testing.T) {
	whole := grid(annScores + "Bo,160\nCy,170")
	long := strings.Repeat("Tuesday ", 5)
	cases{
		"merged names":       {workbook("S", grid("Name,Date,Score\nAnn,46095,150\n,,160\nBo,,170", "A2:A3", "B2:B4")), "Ann 03-14 150 160 Bo 03-14 170"},
		"a merged title":     {workbook("S", grid("Scores,,\nName,,Score\nAnn,,150", "A1:C1", "A2:B2", "A3:B3")), "Ann 150 unread:Name"},
		"merged weeks":       {workbook("S", grid("Name,46095,,46102,\n,G1,G2,G1,G2\nAnn,150,160,141,182", "A1:A2", "B1:C1", "D1:E1")), datedRead},
		"a merged absence":   {workbook("S", grid(weeks+"3,absent,,", "B4:D4")), weeksRead + " note:4"},
		"a merged strike":    {workbook("S", grid(ballHeader("f%db%d")+"\nX,,7,2", "A2:B2")), "A 28"},
		"a formula":          {workbook("S", grid(annScores+"Bo,"+formula("100+60", "160"))), "Ann 150 Bo 160"},
		"no saved value":     {workbook("S", grid(annScores+"Bo,"+formula("100+60", "")+"\n"+formula("A2", "")+",170")), "Ann 150 bad:3 bad:4"},
		"none, and unread":   {workbook("S", grid("G1,G2,Series\n150,160,"+formula("SUM(A2:B2)", ""))), "A 150 160"},
		"a formula of blank": {workbook("S", grid(annScores+`Bo,<c t="str"><f>""</f><v></v></c>`)), "Ann 150"},
		"TRUE":               {workbook("S", grid(annScores+`Bo,<c t="b"><v>1</v></c>`)), "Ann 150 bad:3"},
		"an error":           {workbook("S", grid(annScores+`Bo,<c t="e"><v>#REF!</v></c>`)), "Ann 150 bad:3"},
		"runs of text":       {workbook("S", grid(annScores+`<c t="inlineStr"><is><r><t>B</t></r><r><t>_x006F_</t></r><rPh><t>x</t></rPh></is></c>,160`)), "Ann 150 Bo 160"},
		"broken XML":         {workbook("S", strings.Replace(whole, "160", "1 & 2", 1)), "Ann 150 bad:3"},
		"cut short":          {workbook("S", strings.Split(whole, `<row r="4"`)[0]), "Ann 150 Bo 160 bad:4"},
		"a missing text":     {workbook("S", grid(annScores+`<c t="s"><v>7</v></c>,160`)), "Ann 150 bad:3"},
		"a huge row":         {workbook("S", grid(annScores+"<c><v>"+strings.Repeat("1", 9<<20)+"</v></c>")), "Ann 150 bad:3"},
		"a broken header":    {workbook("S", whole, "T", "<worksheet><row><c>&"), `error: tab "T": line 1: the tab is damaged…`},
		"a long name":        {workbook(long, whole, ".Old", grid(annScores)), "Ann 150 Bo 160 Cy 170 tab:Old"},
		"dated records":      {workbook("S", grid(dated), "All", grid("What,Date,Score\nHigh game,2026-03-21,182\nHigh series,2026-03-21,323")), datedRead + " tab:All"},
		"a row of two lines": {workbook("S", grid("Name,Score,Shoes\nAnn,150,a\n,,b\nBo,160", "A2:A3", "B2:B3")), "Ann 150 Bo 160 unread:Shoes"},
		"another league":     {workbook("Scratch", grid(twoSeries), "Handicap", grid("Name,G1,G2\nAnn,170,181\nBo,171,212")), "Ann 150 160 Bo 141 182 Ann 170 181 Bo 171 212"},
		"a game from frames": {workbook("S", grid("Date,Score\n2026-03-14,"+formula("MAX(F!B2:K2)", "150")+"\n2026-03-21,"+formula("SUM(F!B3:B12)", "160")), "F", grid("Frame,Score\n1,9\n2,18\n3,38")), "A 03-14 150 A 03-21 160 tab:F"},
		"beyond the plane":   {workbook("S", grid(annScores+"_xD842__xDFB7_田,160")), "Ann 150 𠮷田 160"},
		"nearly whole":       {workbook("S", grid(annScores+"Bo,<c><v>159.99999999999997</v></c>\nCy,159.9")), "Ann 150 Bo 160 bad:4"},
		"absent by format":   {workbook("S", grid("Name,G1,G2,G3,G4,G5\nAnn,"+styled(1, "150")+","+styled(2, "-140")+","+styled(2, "141")+","+styled(3, "142")+","+styled(4, "143"))), "Ann 141 143 note:2"},
		"lanes as a date":    {workbook("S", grid("Score,Lane,Event\n150,"+styled(5, "46211")+","+styled(5, "46095"))), "A 2026-03-14 150 note:2"},
		"zeros by format":    {workbook("S", grid("Name,Member,Score\nAnn,"+styled(6, "123")+",150")), "Ann #000123 150 note:0"},
		"a hidden column":    {workbook("S", strings.Replace(whole, "<sheetData>", `<cols><col min="2" max="9" hidden="1"/></cols><sheetData>`, 1)), "Ann 150 Bo 160 Cy 170 note:0"},
		"equal by chance":    {workbook("Week 1", grid(annScores), "Week 2", grid(annScores)), "Ann w1 150 Ann w2 150"},
		"no games at all":    {workbook("A", grid("Who,What\nAnn,1"), "B", grid("")), "error: no column holds games…"},

		"an .xls":    {"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "error: this is an old Excel .xls file…"},
		"a PDF":      {"%PDF-1.7\n", "error: this is a PDF file…"},
		"an .ods":    {zipped("mimetype", "application/vnd.oasis.opendocument.spreadsheet", "content.xml", ""), "error: this is an OpenDocument (.ods) file…"},
		"a .numbers": {zipped("Index/Document.iwa", ""), "error: this is an Apple Numbers (.numbers) file…"},
		"a folder":   {zipped("a.csv", annScores), "error: the file cannot be read as an .xlsx workbook: it has no part…"},
	}.run(t, sheet.Options{})
}

func TestAWorkbookThatUnzipsPastTheLimit(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", UncompressedSize64: sheet.MaxFile + 1}); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	expect(t, brief(data.String(), sheet.Options{}), "error: the file cannot be read as an .xlsx workbook: unzipped, it is larger than 256 MB")
}

func TestTabs(t *testing.T) {
	file := workbook("Ann", grid("Score\n150"), "Bo", grid("Score\n150"), ".Cy", grid("Score\n170"))
	expect(t, describe(strings.NewReader(file), sheet.Options{}), `error: the tabs "Ann", "Bo" hold games and name no bowler`)
	expect(t, brief(file, sheet.Options{TabNames: sheet.TabsAreBowlers}), "Ann 150 Bo 150 tab:Cy")
	expect(t, brief(file, sheet.Options{TabNames: sheet.TabsAreEvents}), "A Ann 150 A Bo 150 tab:Cy")
	expect(t, brief(file, sheet.Options{Choices: sheet.Choices{Tabs: []string{"cy"}}}), "A 170 tab:Ann tab:Bo")
	expect(t, brief(file, sheet.Options{Choices: sheet.Choices{Tabs: []string{"Di"}}}), `error: no tab is called "Di": the tabs are "Ann", "Bo", "Cy"`)
}
